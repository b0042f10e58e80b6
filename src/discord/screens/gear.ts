import type { Arguments } from '../../engine/core/action.ts';
import {
  costOf,
  hasLevel,
  inUse,
  isOutdone,
  levelTooLow,
  notOwned,
  ownedAlready,
  owns,
  timesBought,
  useGear,
} from '../../engine/gear.ts';
import { buyGear } from '../../engine/outfitter.ts';
import type { Player } from '../../engine/player.ts';
import { fishOf, isOpenTo } from '../../engine/waters/bites.ts';
import type { Gear } from '../../engine/world.ts';
import { goodsText, purse } from '../kit/goods.ts';
import { after, showing } from '../kit/handlers.ts';
import { ADVENTURE, GEAR, gearItemView, gearView, PLACES, PROFILE, paged } from '../kit/links.ts';
import { withWays } from '../kit/refusals.ts';
import { button, details, lines, type Scene, type Screen } from '../kit/screen.ts';
import { spendButton } from '../kit/spending.ts';
import { percent, titled } from '../kit/text.ts';
import { guided } from './guide.ts';
import { conditionsText } from './waters.ts';

const COLOUR = 0xb5835a;
const GEAR_A_PAGE = 10;

type Shelf = Arguments<typeof gearView.fields>['shelf'];

export const shelfFor = ({ kind }: Gear): Shelf =>
  kind === 'tackle' || kind === 'rod' || kind === 'net' ? kind : 'finery';

export const gearName = (gear: Gear, owner: Player, { t }: Scene) =>
  timesBought(owner, gear) > 1
    ? t('item-count', { item: titled(gear), count: timesBought(owner, gear) })
    : titled(gear);

function effectOf(gear: Gear, scene: Scene): string {
  const { player, content, t } = scene;
  switch (gear.kind) {
    case 'tackle': {
      const reachable = content.places.all.flatMap((place) =>
        isOpenTo(player, place) ? fishOf(content, place.id) : [],
      );
      return t('gear-effect.tackle', { count: reachable.filter(({ bites }) => bites.tackle === gear.id).length });
    }
    case 'rod': {
      const [best, usual] = gear.rare.map(percent) as [number, number];
      const effects = details(
        best !== usual && t('gear-effect.suited', { percent: best, when: conditionsText(gear.suits, scene), usual }),
        best === usual && best !== 100 && t('gear-effect.rare', { percent: best }),
        gear.legends !== 1 && t('gear-effect.legends', { percent: percent(gear.legends) }),
        gear.weight !== 1 && t('gear-effect.weight', { percent: percent(gear.weight) }),
      );
      return effects || t('gear-effect.even');
    }
    case 'net':
      return t('gear-effect.net', { count: gear.holds });
    default:
      return t('gear-effect', { kind: gear.kind });
  }
}

function standingOf(gear: Gear, scene: Scene): string {
  const { player, content, t } = scene;
  if (owns(player, gear) && gear.kind !== 'monument')
    return t(inUse(gear.kind, player, content) === gear ? 'gear-in-use' : 'gear-owned');
  if (isOutdone(gear, player, content)) return t('gear-outgrown');
  const isShut = !hasLevel(gear.level, player);
  return details(goodsText(costOf(gear, player), scene), isShut && t('needs-level', { level: gear.level }));
}

function outfitter(scene: Scene, { shelf, page }: Arguments<typeof gearView.fields>): Screen {
  const { player, content, t } = scene;
  const stock = content.gear.all.filter((gear) => shelfFor(gear) === shelf);
  const { shown, turn } = paged(stock, GEAR_A_PAGE, page, (to) => gearView({ shelf, page: to }));
  const entry = (gear: Gear) =>
    lines(details(gearName(gear, player, scene), standingOf(gear, scene)), `-# ${effectOf(gear, scene)}`);
  const others = gearView.fields.shelf.options.filter((each) => each !== shelf);
  return {
    colour: COLOUR,
    blocks: [
      lines(
        t('gear-title', { shelf: t('gear-shelf', { shelf }) }),
        (shelf === 'tackle' || shelf === 'rod') && t('gear-title.far'),
        purse(scene),
      ),
      lines(...shown.map(entry)),
      {
        menu: t('gear-pick'),
        options: shown.map(({ id, name, emoji }) => button(name, gearItemView({ gear: id }), emoji)),
      },
      [
        ...others.map((each) => button(t('gear-shelf', { shelf: each }), gearView({ shelf: each, page: 0 }))),
        ...turn,
        PLACES,
      ],
    ],
  };
}

const backTo = (gear: Gear) => ({ ...GEAR, action: gearView({ shelf: shelfFor(gear), page: 0 }) });

function gearPage(scene: Scene, gear: Gear): Screen {
  const { player, content, t } = scene;
  const { id, kind, name, emoji } = gear;
  const isOn = inUse(kind, player, content) === gear;
  const [canChoose, isWorn] = [
    owns(player, gear) && kind !== 'net' && kind !== 'monument',
    kind === 'title' || kind === 'frame',
  ];
  return {
    colour: COLOUR,
    blocks: [
      lines(`## ${gearName(gear, player, scene)}`, gear.blurb, `-# ${effectOf(gear, scene)}`),
      lines(standingOf(gear, scene), t('gear-purse', { coins: player.coins })),
      [
        spendButton(scene, buyGear({ gear: id, bought: timesBought(player, gear) })),
        canChoose &&
          !isOn &&
          button(t('gear-use', { gear: name }), useGear({ gear: id, isOn: true }), emoji, 'success'),
        isWorn && isOn && button(t('gear-put-away'), useGear({ gear: id, isOn: false })),
      ],
      [backTo(gear), PLACES],
    ],
  };
}

const bought = (scene: Scene, { gear }: { gear: Gear }): Screen => ({
  colour: COLOUR,
  blocks: [
    lines(scene.t('gear-bought', { gear: gearName(gear, scene.player, scene) }), gear.blurb, purse(scene)),
    ...guided(scene, [shelfFor(gear) === 'finery' && PROFILE, backTo(gear), PLACES]),
  ],
});

export const gearScreens = [
  showing(gearView, outfitter),
  showing(gearItemView, (scene, { gear }) => gearPage(scene, scene.content.gear.get(gear))),
  after(buyGear, bought, {
    spendButton: ({ t }, { gear, cost }, args) =>
      button(t('gear-buy', { gear: gear.name, coins: cost.coins }), buyGear(args), gear.emoji, 'success'),
  }),
  after(useGear, (scene, { gear }) => gearPage(scene, gear)),
  withWays(ownedAlready, GEAR),
  withWays(notOwned, GEAR),
  withWays(levelTooLow, ADVENTURE),
];
