import type { Stat } from '../engine/character/sheet.ts';

/** What to draw, as plain data: it crosses to the drawing thread, and equal descriptions give equal pictures. */
export type Picture =
  | { kind: 'place'; place: string; name: string; landmarks?: string[] }
  | { kind: 'scene'; scene: string; name: string }
  | { kind: 'first-catch'; fish: string; water: string; name: string; heading: string; caption: string }
  | { kind: 'record'; fish: string; water: string; name: string; heading: string; weight: string; caption: string }
  | { kind: 'potion'; potion: string; name: string; heading: string }
  | {
      kind: 'character';
      name: string;
      health: number;
      xp: number;
      stats: Record<Stat, number>;
      labels: Record<'level' | 'health' | 'xp' | Stat, string>;
    }
  | {
      kind: 'path';
      title: string;
      ending: string;
      /** Says what the dotted ways mean. */
      legend: string;
      /** The passages read, each with the choice taken, if it was a decision, and how many other ways led out of it. */
      steps: { label: string; untaken: number }[];
    }
  | {
      kind: 'map';
      title: string;
      /** `more` is a sentence about the passages left out, or empty. */
      legend: { start: string; ending: string; stray: string; more: string };
      /** The first is the start, and `to` holds indexes. Those that the start does not lead to are strays. */
      nodes: { label: string; isEnding: boolean; to: number[] }[];
    }
  | {
      kind: 'homecoming';
      /** The site, whose own picture has this id. */
      scene: string;
      outcome: 'cleared' | 'home' | 'rout';
      heading: string;
      /** One to eight. A name may be empty. */
      members: { name: string; stat: Stat; share: string; isRouted: boolean }[];
    }
  | {
      kind: 'podium';
      heading: string;
      /** The next date, or empty. */
      footer: string;
      /** One to eight, best first. Ties share a `place`. A `moment` is a phrase of up to about 60 characters. */
      places: { name: string; place: number; stat: Stat | null; points: string; moment: string }[];
    }
  | {
      kind: 'board';
      heading: string;
      /** Four, in rows 0 to 3. A `portrait` is the id of a story picture. */
      suspects: { portrait: string; name: string }[];
      /** The label of row 4. */
      culprit: string;
      /** Four, in columns 0 to 3. */
      places: { place: string; name: string }[];
      /** Four, in columns 4 to 7. The first two share a `smell`, which is a word, and so do the last two. */
      things: { item: string; name: string; smell: string }[];
      /** A `clash` is where two clues contradict each other. */
      marks: { row: number; column: number; mark: 'yes' | 'no' | 'maybe' | 'clash' }[];
      /** The rows of suspects who say they were together. */
      pairs: [number, number][];
      /** What was found at the place in `column`. A `thing` is an index of `things`. */
      traces: { column: number; thing?: number; smell?: string; isCrowded?: boolean }[];
    }
  | {
      kind: 'page';
      /** Up to 40 characters. */
      title: string;
      /** Up to 200 characters. */
      opening: string;
      /** Up to five, of up to 120 characters. The author's `name` may be empty. */
      lines: { text: string; name: string }[];
      footer: string;
    }
  | {
      kind: 'cauldron';
      name: string;
      colour: number;
      /** How full it is, from 0 to 1, and how many of its three stages that has reached. */
      level: number;
      stage: number;
      caption: string;
      /** Four items, each with how much of it is in, from 0 to 1. */
      ingredients: { item: string; level: number }[];
    }
  | {
      kind: 'profile';
      name: string;
      /** Empty if they have none. */
      title: string;
      stat: Stat | null;
      figures: Record<'level' | 'rank' | 'species' | 'endings', { value: string; label: string }>;
      /** Up to three. */
      catches: { fish: string; weight: string }[];
      /** The id of a frame that they have bought. */
      frame: string | null;
      /** A line on what they and the viewer have done together, or empty. */
      footer: string;
    }
  | { kind: 'legend'; fish: string; water: string; name: string; heading: string; weight: string; caption: string }
  | {
      kind: 'journal';
      /** The water behind them, or null for the four first waters together. */
      water: string | null;
      title: string;
      /** Up to eight. One with no name is unfound, and only its silhouette is drawn. */
      fish: { fish: string; name: string | null; isLegend: boolean }[];
    }
  | {
      kind: 'activity';
      title: string;
      /** With `to`, labels the two ends of the axis. */
      from: string;
      to: string;
      legend: { returning: string; fresh: string };
      /** Oldest first. Of those who played, `returned` had played before. */
      days: { played: number; returned: number }[];
    };

export type PictureOf<Kind extends Picture['kind']> = Extract<Picture, { kind: Kind }>;
