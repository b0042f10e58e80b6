import { showing } from '../kit/handlers.ts';
import { helpView, PLACES, privacyView } from '../kit/links.ts';
import { button, lines, type Scene, type Screen } from '../kit/screen.ts';
import { TOPICS } from '../reading/command.ts';

function help({ registry, t }: Scene): Screen {
  const commands = [...registry.commands.values()];
  const section = (topic: string) =>
    lines(
      t('help-heading', { topic }),
      ...commands.map((command) => command.topic === topic && t(`command-${command.name}.help`)),
    );
  return {
    audience: 'owner',
    blocks: [...TOPICS.map(section), [PLACES, button(t('help-privacy'), privacyView(), '🔒')]],
  };
}

export const helpScreens = [showing(helpView, help)];
