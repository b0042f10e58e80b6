// Compiles dist/ for the package. This is npm's `prepare` script, the only one that an install from a git URL runs.
import { execSync } from 'node:child_process';
import { existsSync, rmSync } from 'node:fs';

// It also runs when a checkout is installed with --omit=dev, which has no compiler and needs no dist/.
const isPacking = ['pack', 'publish'].includes(process.env.npm_command);

if (isPacking || existsSync('node_modules/typescript')) {
  rmSync('dist', { recursive: true, force: true });
  execSync('tsc -p tsconfig.build.json', { stdio: 'inherit' });
}
