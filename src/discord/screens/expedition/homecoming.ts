import { statsByStrength } from '../../../engine/character/sheet.ts';
import { sum } from '../../../engine/core/sum.ts';
import { type Deed, type Member, memberIds, wentHome } from '../../../engine/expedition/expeditions.ts';
import { venture } from '../../../engine/expedition/joining.ts';
import { ROUT_DAMAGE, successesIn } from '../../../engine/expedition/odds.ts';
import { findsOf, isCleared } from '../../../engine/expedition/party.ts';
import { savesOf } from '../../../engine/saves/players.ts';
import { goodsText } from '../../kit/goods.ts';
import { labelFor } from '../../kit/people.ts';
import { beside, button, DIVIDER, details, type Illustration, lines, roomLeft, type Screen } from '../../kit/screen.ts';
import type { Journey } from './journey.ts';
import { lastReveal } from './reveal.ts';

/** What a member can be remembered for. Each goes to whoever did most of it, and the first is the proudest. */
const HONOURS: Record<string, (deed: Deed) => number> = {
  rock: successesIn,
  magpie: ({ coins }) => coins,
  friend: ({ did }) => Number(did === 'help'),
  daredevil: ({ did }) => Number(did === 'bold'),
  bruised: ({ damage }) => damage,
};

function honoursOf({ expedition: { members, turns } }: Journey): Map<string, { honour: string; amount: number }> {
  const deeds = turns.flatMap((turn) => turn.deeds);
  const honours = new Map<string, { honour: string; amount: number }>();
  for (const [honour, measure] of members.length > 1 ? Object.entries(HONOURS) : []) {
    const amounts = members.map(({ id }) => ({ id, amount: sum(deeds.filter(({ by }) => by === id).map(measure)) }));
    const most = Math.max(1, ...amounts.map(({ amount }) => amount));
    const winner = amounts.find(({ id, amount }) => amount === most && !honours.has(id));
    if (winner) honours.set(winner.id, { honour, amount: most });
  }
  return honours;
}

/** Something that they did before the last room. Neighbours are told of in different rooms. */
function momentOf({ id, seat }: Member, { scene, expedition, roomAt }: Journey): string | undefined {
  const moments = expedition.turns.slice(0, -1).flatMap(({ deeds }, index) => {
    const [deed, room] = [deeds.find(({ by }) => by === id), roomAt(index)];
    return deed && room && deed.did !== 'help'
      ? { room: room.name, tale: room[deed.did][deed.won ? 'won' : 'lost'] }
      : [];
  });
  const moment = moments[seat % moments.length];
  return moment && scene.t('homecoming-moment', moment);
}

function homecoming({ scene, expedition }: Journey, outcome: 'cleared' | 'home' | 'rout'): Illustration {
  const { records, t } = scene;
  const saves = savesOf(memberIds(expedition), records);
  const members = expedition.members.map(({ id, exit }) => {
    const save = saves.get(id);
    const [stat = 'might'] = save?.character ? statsByStrength(save.character) : [];
    return {
      name: labelFor(save, scene),
      stat,
      share: t('homecoming-card.share', { coins: exit?.coins ?? 0 }),
      isRouted: exit?.how === 'routed',
    };
  });
  return {
    alt: t('homecoming-card', { outcome }),
    of: {
      kind: 'homecoming',
      scene: expedition.site,
      outcome,
      heading: t('homecoming-card.heading', { outcome }),
      members,
    },
  };
}

export function closingScreen(journey: Journey): Screen {
  const { scene, expedition, site, nameOf } = journey;
  const { t } = scene;
  const again = [beside(button(t('expedition-again'), venture({ name: null, id: null }), '🏮', 'primary'))];

  const outcome = expedition.lanterns === 0 ? 'rout' : isCleared(expedition) ? 'cleared' : 'home';
  const honours = honoursOf(journey);
  const entry = (member: Member, withMoment: boolean) => {
    const { id, exit } = member;
    const honour = honours.get(id);
    const finds = exit && exit.passed > 0 && goodsText({ items: findsOf(exit, expedition) }, scene);
    return lines(
      exit &&
        details(
          t('homecoming-exit', { name: nameOf(id), how: exit.how, room: exit.room, damage: ROUT_DAMAGE }),
          goodsText({ coins: exit.coins }, scene),
        ),
      finds && `-# ${finds}`,
      honour && t('homecoming-honour', honour),
      withMoment && momentOf(member, journey),
    );
  };
  const opening = lines(
    t('homecoming-title', { outcome, site: site?.name ?? '' }),
    site?.endings[outcome],
    outcome === 'cleared' && site && t('homecoming-earned-title', { title: site.title }),
  );
  const told = (withMoments: boolean) => expedition.members.map((member) => entry(member, withMoments)).join('\n');
  const wasFaced = expedition.members.some(
    ({ exit }) => exit && !wentHome(exit) && exit.room === expedition.turns.length,
  );
  const revealed = wasFaced && lastReveal(journey, roomLeft([opening, told(false)]));
  return {
    picture: homecoming(journey, outcome),
    blocks: [revealed, revealed && DIVIDER, opening, told(roomLeft([revealed, opening, told(true)]) >= 0), again],
  };
}
