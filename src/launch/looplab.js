#!/usr/bin/env node
import { existsSync } from 'node:fs';
import './node-version.js';

const main = new URL('../../dist/cli/main.js', import.meta.url);

try {
  process.cwd();
} catch {
  console.error('The folder that you are in has been deleted. Change to another, then try again.');
  process.exit(2);
}

if (existsSync(main)) {
  await import(main.href);
} else {
  console.error('looplab is not built yet. Run `npm install` in its folder, then try again.');
  process.exitCode = 2;
}
