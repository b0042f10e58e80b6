import { Counter, collectDefaultMetrics, Histogram, Registry } from '@prometheus-io/client';
import { measures, OUTCOMES } from '../measures.ts';

/** Counts what the other layers publish, from now until the process ends. */
export function collectMetrics(): Registry {
  const registry = new Registry();
  const registers = [registry];
  collectDefaultMetrics({ register: registry });

  /** Every series starts at zero, since Prometheus sees no increase in one that first appears at one. */
  function counter(name: string, help: string, label: string, values: readonly string[]) {
    const counts = new Counter({ name, help, labelNames: [label], registers });
    for (const value of values) counts.inc({ [label]: value }, 0);
    return counts;
  }

  const interactions = counter('geffen_interactions_total', 'Interactions, by how they ended', 'outcome', OUTCOMES);
  const answerSeconds = new Histogram({
    name: 'geffen_answer_seconds',
    help: 'Time from receiving an interaction until Discord has taken its answer',
    buckets: [0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2, 3, 5, 10],
    registers,
  });
  measures.interaction.subscribe(({ outcome, ms }) => {
    interactions.inc({ outcome });
    if (!['late', 'repeated', 'undelivered'].includes(outcome)) answerSeconds.observe(ms / 1000);
  });

  const batchSize = new Histogram({
    name: 'geffen_store_batch_size',
    help: 'Pieces of work finished by each batch of the store',
    labelNames: ['kind'],
    buckets: [1, 2, 5, 10, 25, 50, 100, 200],
    registers,
  });
  for (const kind of ['read', 'write']) batchSize.zero({ kind });
  measures.batch.subscribe(({ kind, size }) => batchSize.observe({ kind }, size));

  const failures = counter('geffen_store_failures_total', 'Pieces of work that the database failed', 'kind', [
    'unavailable',
    'uncertain',
  ]);
  measures.storeFailure.subscribe((labels) => failures.inc(labels));

  const drawn = new Counter({ name: 'geffen_pictures_drawn_total', help: 'Pictures drawn afresh', registers });
  measures.pictureDrawn.subscribe(() => drawn.inc());

  const dropped = counter('geffen_pictures_dropped_total', 'Messages that went without their picture', 'reason', [
    'undrawn',
    'refused',
  ]);
  measures.pictureDropped.subscribe((labels) => dropped.inc(labels));

  return registry;
}
