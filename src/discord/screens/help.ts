import { z } from 'zod';
import { actionType } from '../../engine/core/action.ts';
import { showing } from '../kit/handlers.ts';
import { ALONE, CHARACTER, FRIENDS, helpView, ORDERS, PLACES, PLAN_NIGHT, privacyView, WRITE } from '../kit/links.ts';
import { button, lines, phrase, type Scene, type Screen } from '../kit/screen.ts';
import { TOPICS } from '../reading/command.ts';

type Topic = (typeof TOPICS)[number];

const topicView = actionType('helpWith', { topic: z.enum(TOPICS) });

const PRIVACY = button(phrase('help-privacy'), privacyView(), '🔒');

/** Where each wish begins. */
const WAYS_IN = {
  potions: ALONE,
  together: FRIENDS,
  server: PLAN_NIGHT,
  daily: ORDERS,
  character: CHARACTER,
  writing: WRITE,
  data: PRIVACY,
};

const commandsFor = (topic: string, { registry }: Scene) =>
  [...registry.commands.values()].filter((command) => command.topic === topic);

function help(scene: Scene): Screen {
  const { t } = scene;
  const entry = (topic: Topic) =>
    `${WAYS_IN[topic].emoji} **${t('help-wish', { topic })}**\n${t('help-answer', { topic })}`;
  return {
    audience: 'owner',
    blocks: [
      t('help-title'),
      lines(...TOPICS.map(entry)),
      {
        menu: t('help-more'),
        options: TOPICS.map((topic) => button(t('help-wish', { topic }), topicView({ topic }), WAYS_IN[topic].emoji)),
      },
      [{ ...PLACES, style: 'primary' }, PRIVACY],
    ],
  };
}

function helpWith(scene: Scene, { topic }: { topic: Topic }): Screen {
  const { serverId, t } = scene;
  const way = (topic !== 'server' || serverId !== undefined) && WAYS_IN[topic];
  return {
    audience: 'owner',
    blocks: [
      lines(`## ${WAYS_IN[topic].emoji} ${t('help-wish', { topic })}`, t('help-answer', { topic })),
      lines(...commandsFor(topic, scene).map(({ name }) => t(`command-${name}.help`))),
      [way && { ...way, style: 'primary' }, button(t('menu-help'), helpView(), '❓'), PLACES],
    ],
  };
}

export const helpScreens = [showing(helpView, help), showing(topicView, helpWith)];
