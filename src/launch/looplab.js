#!/usr/bin/env node
import { existsSync } from 'node:fs';
import './node-version.js';

const main = new URL('../../dist/cli/main.js', import.meta.url);

if (existsSync(main)) {
  await import(main.href);
} else {
  console.error('looplab is not built yet. Run `npm install` in its folder, then try again.');
  process.exitCode = 2;
}
