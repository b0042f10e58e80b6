import { actor, drive, type Measurement } from './load.ts';
import { BOTS, startRig } from './rig.ts';

const PLAYERS = 256;
const CASTS = 10_000;
const ROUNDS = 3;

const rigs = await Promise.all(
  Object.entries(BOTS).map(async ([name, args]) => ({ name, ...(await startRig(args)), runs: [] as Measurement[] })),
);
for (const { name, discord } of rigs) {
  if (name === 'geffen')
    await drive(PLAYERS, (index) => discord.command(actor(index), 'travel', { place: 'taal-lake' }));
}
// The bots take turns, so that a busy moment on the machine falls on all alike. Round 0 is the warm-up.
for (let round = 0; round <= ROUNDS; round++) {
  for (const { discord, runs } of rigs) {
    const run = await drive(CASTS, (index) => discord.command(actor(index % PLAYERS), 'fish'));
    if (round > 0) runs.push(run);
  }
}
await Promise.all(rigs.map(({ stop }) => stop()));

const medians = rigs.map(({ name, runs }) => ({ name, ...runs.sort((a, b) => a.perSecond - b.perSecond)[1] }));
const plain = medians.find(({ name }) => name === 'plain')?.perSecond ?? Number.NaN;
console.log('| /fish | A second | Against plain | REST calls each |\n|---|--:|--:|--:|');
for (const { name, perSecond = 0, callsEach = 0 } of medians) {
  console.log(`| ${name} | ${Math.round(perSecond)} | ${(perSecond / plain).toFixed(2)}x | ${callsEach.toFixed(2)} |`);
}
