import { claimable, measure } from '../../engine/achievements.ts';
import type { EventOf } from '../../engine/act.ts';
import { timesBrewed } from '../../engine/crafting.ts';
import { own } from '../../engine/player.ts';
import type { Achievement } from '../../engine/world.ts';
import type { View } from '../actions.ts';
import { button, lines, type Scene, type Screen } from '../screen.ts';
import { bar, coins, number, shorten, titled, weight } from '../text.ts';
import { guided } from './next-step.ts';
import { LEADERBOARD, PLACES, paged, purse } from './parts.ts';
import { endingsFound } from './story-list.ts';

type Tab = View<'journal'>['tab'];

const COLOUR = 0x4e9a6f;
const ENTRIES_A_PAGE = 12;

function species({ player, content }: Scene): string[] {
  return content.fish.all.map((fish) => {
    const seen = own(player.journal, fish.id);
    return seen
      ? `${titled(fish)} × ${number(seen.count)} · best **${weight(seen.best)}**`
      : `-# ${fish.name}: try ${content.places.get(fish.water).name}`;
  });
}

const feats = ({ player, content }: Scene) => [
  ...content.potions.all.map((potion) => `${titled(potion)} · ${number(timesBrewed(player, potion.id))} brewed`),
  ...content.stories.all.map((story) => `${titled(story)} · ${endingsFound(story, own(player.stories, story.id))}`),
];

/** What can be claimed comes first, then what is nearest, then what is done. */
function achievements({ player, content }: Scene): string[] {
  const isClaimed = ({ id }: Achievement) => player.claimed.includes(id);
  const progress = (each: Achievement) => Math.min(each.goal, measure(each.measure, player, content));
  const nearness = (each: Achievement) => (isClaimed(each) ? -1 : progress(each) / each.goal);
  return content.achievements.all
    .toSorted((a, b) => nearness(b) - nearness(a))
    .map((each) =>
      isClaimed(each)
        ? `✅ **${each.name}** · ${each.blurb}`
        : lines(
            `${each.emoji} **${each.name}** · ${each.blurb}`,
            `-# ${bar(progress(each), each.goal, 8)} ${number(progress(each))}/${number(each.goal)} · ${coins(each.coins)}`,
          ),
    );
}

const TABS: Record<Tab, { label: string; entries: (scene: Scene) => string[] }> = {
  fish: { label: 'Fish', entries: species },
  feats: { label: 'Potions and stories', entries: feats },
  achievements: { label: 'Achievements', entries: achievements },
};

export function journal(scene: Scene, { tab, page }: Omit<View<'journal'>, 'type'>): Screen {
  const open = (tab: Tab, page = 0) => ({ type: 'journal', tab, page }) as const;
  const { shown, turn } = paged(TABS[tab].entries(scene), ENTRIES_A_PAGE, page, (page) => open(tab, page));
  const earned = claimable(scene.player, scene.content);
  const others = (Object.keys(TABS) as Tab[]).filter((each) => each !== tab);
  return {
    colour: COLOUR,
    blocks: [
      `## 📗 Journal: ${TABS[tab].label.toLowerCase()}`,
      lines(...shown),
      earned.length > 0 && shorten(`🏅 Earned: ${earned.map(({ name }) => `**${name}**`).join(', ')}`, 600),
      [earned.length > 0 && button('Claim rewards', { type: 'claim' }, '🏅', 'success'), ...turn],
      others.map((each) => button(TABS[each].label, open(each))),
      [LEADERBOARD, PLACES],
    ],
  };
}

export const claimed = (scene: Scene, { earned, coins: total }: EventOf<'claim'>): Screen => ({
  colour: COLOUR,
  blocks: [
    lines(`### 🏅 You claim ${coins(total)}`, shorten(earned.map(titled).join(', '), 300), purse(scene.player)),
    ...guided(scene, [button('Achievements', { type: 'journal', tab: 'achievements', page: 0 }, '📗'), PLACES]),
  ],
});
