// Left to themselves, glibc and V8 each keep about as much spare memory as the whole bot needs.
// Their settings are read only as a process begins, so `geffen start` begins again with them, under the same id.
import { totalmem } from 'node:os';

const { execPath, execArgv, argv, env } = process;

/** By a container's limit, if there is one. */
const isSmallHost = Math.min(totalmem(), process.constrainedMemory() || Infinity) < 500e6;

/** One pool for all threads, and large blocks go straight back to the system. */
const MALLOC = { MALLOC_ARENA_MAX: '1', MALLOC_MMAP_THRESHOLD_: '32768' };
const HEAP = [
  // In a larger young generation, an interaction is over before it is copied. But each megabyte here costs four.
  `--max-semi-space-size=${isSmallHost ? 2 : 16}`,
  // So little survives there that one thread collects it sooner than several can agree to.
  '--no-parallel-scavenge',
  // The old generation is collected once it has grown by this much.
  `--heap-growing-percent=${isSmallHost ? 10 : 50}`,
  // Whatever waits for a batch looks long-lived, and V8 would put all of its kind straight into the old generation.
  '--no-allocation-site-pretenuring',
  // The baseline compiler makes machine code of whatever is lukewarm. The optimisers still take what is hot.
  '--no-sparkplug',
];

// A restart would cut the channel to a process manager such as pm2, and `node --permission` can forbid it.
const canRestart = process.platform === 'linux' && !process.channel && process.permission?.has('child') !== false;

if (argv[2] === 'start' && canRestart && !('MALLOC_ARENA_MAX' in env)) {
  // The host's own flags win: those on the command line come later, and any in NODE_OPTIONS replace ours.
  const heap = HEAP.filter((flag) => !env.NODE_OPTIONS?.includes(flag.split('=')[0]));
  process.execve(execPath, [execPath, ...heap, ...execArgv, ...argv.slice(1)], { ...MALLOC, ...env });
}
