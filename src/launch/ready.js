// Makes a checkout ready to run. It is plain JavaScript with no dependencies, because on a fresh
// clone nothing else exists yet. It prints to standard error only, so `--json` output stays clean.
import './node-version.js';
import { build } from './build.js';
import { install } from './install.js';

try {
  install();
  build();
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 2;
}
