#!/usr/bin/env node
// Old Nodes must be able to parse this file, so everything else is in launch.js.
const [major, minor] = process.versions.node.split('.').map(Number);

if (major >= 24 || (major === 22 && minor >= 19)) {
  import('./launch.js');
} else {
  console.error(`Geffen needs Node ^22.19 || >=24, and this is ${process.version}. Get Node 24 at https://nodejs.org.`);
  process.exitCode = 1;
}
