/** What to draw, as plain data: it crosses to the drawing thread, and equal descriptions give equal pictures. */
export type Picture =
  | { kind: 'place'; place: string; name: string }
  | { kind: 'first-catch'; fish: string; water: string; name: string }
  | { kind: 'record'; fish: string; water: string; name: string; weight: string; angler: string }
  | { kind: 'potion'; potion: string; name: string }
  | {
      kind: 'character';
      name: string;
      level: number;
      health: number;
      xp: number;
      stats: { might: number; wits: number; charm: number };
    }
  | {
      kind: 'path';
      title: string;
      ending: string;
      /** The passages read, each with how many other ways led out of it. Where those go is never drawn. */
      steps: { id: string; untaken: number }[];
    };
