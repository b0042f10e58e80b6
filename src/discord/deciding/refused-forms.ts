import type { APIModalSubmitInteraction } from 'discord.js';
import { LRUCache } from 'lru-cache';
import type { Registry } from '../kit/registry.ts';
import { button, phrase, type Screen } from '../kit/screen.ts';
import { fromCustomId } from '../reading/custom-id.ts';
import { textsIn } from '../reading/intent.ts';

const KEPT = { ttl: 60 * 60_000, maxSize: 2_000_000 };
/** Text that is any longer would be a pity to type again. */
const WORTH_A_COPY = 300;

/**
 * Keeps what was typed into a form whose answer was refused, or failed, for when that form is next opened: Discord
 * empties a modal as it is sent, and a modal cannot answer one. It is kept in memory, since the store may be what failed.
 */
export class RefusedForms {
  readonly #texts = new LRUCache<string, string[]>({
    ...KEPT,
    ttlAutopurge: true,
    sizeCalculation: (texts, key) => key.length + texts.join('').length,
  });

  textsOf(userId: string, customId: string): string[] | undefined {
    return this.#texts.get(`${userId} ${customId}`);
  }

  /** Gives the screen to answer with. Long text is also attached, which outlasts both a restart and the form itself. */
  note(interaction: APIModalSubmitInteraction, userId: string, screen: Screen, registry: Registry): Screen {
    const { custom_id: customId } = interaction.data;
    if (!screen.setback) {
      this.#texts.delete(`${userId} ${customId}`);
      return screen;
    }
    const texts = textsIn(interaction);
    this.#texts.set(`${userId} ${customId}`, texts);
    const contents = texts.filter(Boolean).join('\n\n');
    const action = fromCustomId(customId, registry)?.action;
    const handler = action && registry.handlerOf(action);
    const retry = action && handler?.kind === 'form' && handler.offersRetry;
    const [why, ...ways] = screen.blocks;
    return {
      ...screen,
      blocks: [
        why,
        contents.length > WORTH_A_COPY && screen.audience === 'owner' && { file: 'typed.txt', contents },
        retry && [button(phrase('form-retry'), action, '✏️', 'primary')],
        ...ways,
      ],
    };
  }

  forget(userId: string): void {
    for (const key of [...this.#texts.keys()]) if (key.startsWith(`${userId} `)) this.#texts.delete(key);
  }
}
