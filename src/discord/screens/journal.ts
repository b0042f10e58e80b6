import type { Translate } from '../../content/words.ts';
import type { Action, Arguments } from '../../engine/core/action.ts';
import { lookUp } from '../../engine/core/goods.ts';
import { shorten } from '../../engine/core/markdown.ts';
import type { EventOf } from '../../engine/core/rule.ts';
import { timesBrewed } from '../../engine/crafting.ts';
import { claim, claimable, measure, nothingToClaim } from '../../engine/journal.ts';
import { endingsFound, logOf } from '../../engine/story/log.ts';
import { fishOf, isFound, isOpenTo } from '../../engine/waters/bites.ts';
import { type Achievement, type Fish, firstFish, isFar } from '../../engine/world.ts';
import { purse } from '../kit/goods.ts';
import { after, showing } from '../kit/handlers.ts';
import { JOURNAL, journalView, LEADERBOARD, MYSTERY, PLACES, paged } from '../kit/links.ts';
import { withWays } from '../kit/refusals.ts';
import { button, details, type Illustration, lines, type Scene, type Screen } from '../kit/screen.ts';
import { bar, titled, weight } from '../kit/text.ts';
import { guided } from './guide.ts';
import { casebookEntries } from './mystery/casebook.ts';
import { conditionsText } from './waters.ts';

const COLOUR = 0x4e9a6f;
const ENTRIES_A_PAGE = 12;
const FISH_A_PAGE = 8;

type Tab = Arguments<typeof journalView.fields>['tab'];

/** A page for the four first waters together, and then one for each far water. */
function fishPages({ content }: Scene) {
  const pages = [
    { water: undefined, fish: firstFish(content) },
    ...content.places.all.filter(isFar).map((water) => ({ water, fish: fishOf(content, water.id) })),
  ];
  return pages.flatMap(({ water, fish }) =>
    Array.from({ length: Math.ceil(fish.length / FISH_A_PAGE) }, (_, page) => ({
      water,
      fish: fish.slice(page * FISH_A_PAGE, (page + 1) * FISH_A_PAGE),
    })),
  );
}

function fishEntry(fish: Fish, scene: Scene): string {
  const { player, content, t } = scene;
  const seen = lookUp(player.journal, fish.id);
  if (!seen && fish.hint) return t(fish.legend ? 'journal-fish-hint.legend' : 'journal-fish-hint', { hint: fish.hint });
  if (!seen) return t('journal-fish-unseen', { fish: fish.name, water: content.places.get(fish.water).name });
  const conditions = conditionsText(fish.bites, scene);
  return lines(
    t('journal-fish', { fish: titled(fish), count: seen.count, weight: weight(seen.best, t) }),
    conditions && `-# ${conditions}`,
  );
}

function fishPage(scene: Scene, page: number, open: (page: number) => Action) {
  const { player, content, t } = scene;
  const { shown, turn } = paged(fishPages(scene), 1, page, open);
  const { water, fish = [] } = shown[0] ?? {};
  const title = water?.name ?? t('journal-first-waters');
  const found = content.fish.all.filter((each) => isFound(player, each)).length;
  const heading = details(`**${title}**`, water && !isOpenTo(player, water) && t('journal-shut', { rank: water.rank }));
  const drawn = fish.map((each) => ({
    fish: each.id,
    name: isFound(player, each) ? each.name : null,
    isLegend: each.legend,
  }));
  const picture: Illustration = {
    alt: t('journal-card', { title }),
    of: { kind: 'journal', water: water?.id ?? null, title, fish: drawn },
  };
  const entries = [
    t('journal-species', { count: found, total: content.fish.all.length }),
    heading,
    ...fish.map((each) => fishEntry(each, scene)),
  ];
  return { shown: entries, turn, picture };
}

const feats = ({ player, content, records, t }: Scene) => [
  ...content.potions.all.map((potion) =>
    t('journal-potion', { potion: titled(potion), count: timesBrewed(player, potion.id) }),
  ),
  ...content.stories.all.map((story) =>
    details(titled(story), t('endings-found', endingsFound(logOf(player.id, records), story))),
  ),
];

/** What can be claimed comes first, then what is nearest, then what is done. */
function achievements({ player, content, t }: Scene): string[] {
  const isClaimed = ({ id }: Achievement) => player.claimed.includes(id);
  const progress = (each: Achievement) => Math.min(each.goal, measure(each.measure, player, content));
  const nearness = (each: Achievement) => (isClaimed(each) ? -1 : progress(each) / each.goal);
  const entry = (each: Achievement) => {
    const { emoji, name, blurb, goal, coins } = each;
    return lines(
      details(`${isClaimed(each) ? '✅' : emoji} **${name}**`, blurb),
      !isClaimed(each) &&
        t('journal-progress', { bar: bar(progress(each), goal, 8), count: progress(each), goal, coins }),
    );
  };
  return content.achievements.all.toSorted((a, b) => nearness(b) - nearness(a)).map(entry);
}

const LISTS = { feats, achievements, cases: casebookEntries };

const tabButton = (tab: Tab, t: Translate) => button(t('journal-tab', { tab }), journalView({ tab, page: 0 }));

function journal(scene: Scene, { tab, page }: { tab: Tab; page: number }): Screen {
  const { player, content, t } = scene;
  const open = (to: number) => journalView({ tab, page: to });
  const { shown, turn, ...more } =
    tab === 'fish' ? fishPage(scene, page, open) : paged(LISTS[tab](scene), ENTRIES_A_PAGE, page, open);
  const earned = claimable(player, content);
  return {
    ...more,
    colour: COLOUR,
    blocks: [
      t('journal-title', { tab }),
      lines(...shown),
      earned.length > 0 &&
        shorten(t('journal-earned', { names: earned.map(({ name }) => `**${name}**`).join(', ') }), 600),
      [earned.length > 0 && button(t('journal-claim'), claim(), '🏅', 'success'), ...turn],
      journalView.fields.tab.options.filter((each) => each !== tab).map((each) => tabButton(each, t)),
      [tab === 'cases' && MYSTERY, LEADERBOARD, PLACES],
    ],
  };
}

const claimed = (scene: Scene, { earned, coins }: EventOf<typeof claim>): Screen => ({
  colour: COLOUR,
  blocks: [
    lines(scene.t('journal-claimed', { coins }), shorten(earned.map(titled).join(', '), 300), purse(scene)),
    ...guided(scene, [{ ...tabButton('achievements', scene.t), emoji: '📗' }, PLACES]),
  ],
});

export const journalScreens = [showing(journalView, journal), after(claim, claimed), withWays(nothingToClaim, JOURNAL)];
