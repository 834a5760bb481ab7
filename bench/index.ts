// Runs every bench/*.bench.ts, or those named: `npm run bench -- loop`.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { fileURLToPath } from 'node:url';

const folder = new URL('.', import.meta.url);
const all = readdirSync(folder).flatMap((file) => /^(.+)\.bench\.ts$/.exec(file)?.[1] ?? []);
const chosen = process.argv.length > 2 ? process.argv.slice(2) : all;

if (chosen.some((name) => !all.includes(name))) {
  console.error(`The benchmarks are: ${all.join(', ')}.`);
  process.exit(2);
}

console.log(`Node ${process.versions.node}, ${cpus().length} cores, ${cpus()[0]?.model}`);
for (const name of chosen) {
  // A process each, so that one benchmark's warm code and garbage cannot colour the next.
  const file = fileURLToPath(new URL(`${name}.bench.ts`, folder));
  const { status } = spawnSync(process.execPath, [...process.execArgv, file], { stdio: 'inherit' });
  if (status !== 0) process.exitCode = 1;
}
