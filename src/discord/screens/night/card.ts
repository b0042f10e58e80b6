import { z } from 'zod';
import type { Arguments } from '../../../engine/core/action.ts';
import { actionType } from '../../../engine/core/action.ts';
import { plain } from '../../../engine/core/markdown.ts';
import type { Night } from '../../../engine/night/nights.ts';
import { ANSWERS, cardKey, cardView, whoSaid } from '../../../engine/night/nights.ts';
import { answerNight, bringCard, cardPosted } from '../../../engine/night/planning.ts';
import { programmeOptions, votedFor } from '../../../engine/night/programme.ts';
import { nightNext, nightOf } from '../../../engine/night/running.ts';
import { NOBODY } from '../../../engine/player.ts';
import { isOpenAt } from '../../../engine/posting/closed-channels.ts';
import { inCommon } from '../../kit/languages.ts';
import { PLACES } from '../../kit/links.ts';
import { nameOf } from '../../kit/people.ts';
import type { Button, Scene, Screen } from '../../kit/screen.ts';
import { beside, button, details, lines } from '../../kit/screen.ts';
import { countdown } from '../../kit/text.ts';
import { listPeople } from '../gathering/seen.ts';

const NAMED = 15;
const VOTES_SHOWN = 5;
export const NIGHT_COLOUR = 0x5b4bd6;

export const moveForm = actionType('moveNightForm', { id: z.string() });
export const manageView = actionType('manageNight', { id: z.string() });

/** Discord shows this in each reader's own zone and language. */
export const dateText = (time: number) => `<t:${Math.floor(time / 1000)}:F> · ${countdown(time)}`;

/** For a message that the whole channel looks at. */
export const inNightsChannel = (
  { address: { serverId, commonLocale } }: Night,
  scene: Scene,
  draw: (scene: Scene) => Screen,
): Screen => ({
  colour: NIGHT_COLOUR,
  audience: 'crowd',
  ownerId: NOBODY,
  ...inCommon({ ...scene, serverId, commonLocale }, draw),
});

export const nextButton = ({ id }: Night, label: string) => beside(button(label, nightNext({ id }), '🌙'));

function planned(night: Night, scene: Scene): Screen['blocks'] {
  const { records, t } = scene;
  const { id, card, organiserId } = night;
  const said = (answer: (typeof ANSWERS)[number]) => {
    const ids = whoSaid(night, answer);
    return ids.length > 0 && t('night-answers', { answer, count: ids.length, names: listPeople(ids, NAMED, scene) });
  };
  const options = programmeOptions(scene);
  const votes = votedFor(night, options)
    .slice(0, VOTES_SHOWN)
    .map(({ emoji, name, votes }) => t('night-votes', { game: `${emoji} ${plain(name)}`, votes }));
  const answer = (value: (typeof ANSWERS)[number], emoji: string, style?: Button['style']) =>
    button(t('night-answer', { answer: value }), answerNight({ id, card, answer: value, vote: null }), emoji, style);
  return [
    lines(
      t('night-title'),
      `**${dateText(night.at)}**`,
      `-# ${details(night.weekly && t('night-weekly'), organiserId && t('night-organiser', { name: nameOf(organiserId, scene) }), t('night-length'))}`,
    ),
    lines(...ANSWERS.map(said)) || t('night-answers.none'),
    [answer('going', '✅', 'success'), answer('maybe', '🤔'), answer('no', '🚫')],
    lines(...votes),
    {
      menu: t('night-vote'),
      options: options.map((option) =>
        button(option.name, answerNight({ id, card, answer: null, vote: option.id }), option.emoji),
      ),
    },
    t(isOpenAt(night.address, records) ? 'night-promise' : 'night-promise.cannot-post'),
    [nextButton(night, t('night-start')), beside(button(t('night-manage'), manageView({ id }), '⚙️')), beside(PLACES)],
  ];
}

function begunOrEnded(night: Night, { t }: Scene): Screen['blocks'] {
  const { id, stage, next } = night;
  const isOn = stage === 'playing';
  return [
    lines(
      t('night-title'),
      dateText(night.at),
      t('night-stage', { stage }),
      next && t('night-next-date', { when: dateText(next.at) }),
    ),
    [
      isOn && nextButton(night, t('night-go')),
      isOn && beside(button(t('night-manage'), manageView({ id }), '⚙️')),
      next && beside(button(t('night-next-card'), bringCard({ id: next.id }), '📅')),
      beside(PLACES),
    ],
  ];
}

export function card(scene: Scene, args: Arguments<typeof cardView.fields>): Screen {
  const night = nightOf(args.id, scene);
  const isCurrent = args.card === night.card;
  const onPosted = isCurrent && !night.address.messageId ? cardPosted(args) : undefined;
  return inNightsChannel(night, scene, (common) => ({
    live: { key: cardKey(night.id, args.card), revision: night.revision, view: cardView(args), onPosted },
    blocks: !isCurrent
      ? [common.t('night-card-moved'), [beside(PLACES)]]
      : (night.stage === 'planned' ? planned : begunOrEnded)(night, common),
  }));
}
