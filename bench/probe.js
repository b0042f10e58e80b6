// Loaded into the bot's process, to tell the benchmark how much processor time it has used, or how much heap is live.
// It is JavaScript so that it does not load Node's type stripper into a bot that has no need of it.
import { createInterface } from 'node:readline';

const answers = {
  cpuMicros() {
    const { user, system } = process.cpuUsage();
    return user + system;
  },
  liveHeap() {
    globalThis.gc();
    return process.memoryUsage().heapUsed / 1e6;
  },
};

createInterface(process.stdin).on('line', (question) => console.log(`probe ${answers[question]()}`));
