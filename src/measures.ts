import { channel } from 'node:diagnostics_channel';

export const OUTCOMES = [
  'answered',
  'suggested',
  'refused',
  'failed',
  'flood',
  'late',
  'repeated',
  'undelivered',
] as const;
export type InteractionOutcome = (typeof OUTCOMES)[number];

/** A diagnostics channel whose messages have a type. */
function measure<Message>(name: string) {
  const messages = channel(`geffen:${name}`);
  return {
    publish: (message: Message) => messages.publish(message),
    subscribe: (listener: (message: Message) => void) => messages.subscribe((message) => listener(message as Message)),
  };
}

/** What any layer may tell of its work, without knowing who listens. */
export const measures = {
  interaction: measure<{ outcome: InteractionOutcome; ms: number }>('interaction'),
  batch: measure<{ kind: 'read' | 'write'; size: number }>('batch'),
  storeFailure: measure<{ kind: 'unavailable' | 'uncertain' }>('store-failure'),
  pictureDrawn: measure<void>('picture-drawn'),
  pictureDropped: measure<{ reason: 'undrawn' | 'refused' }>('picture-dropped'),
};
