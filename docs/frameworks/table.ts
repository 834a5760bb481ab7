// `npm run frameworks`: runs `looplab check` on each example, and prints the table of
// docs/frameworks.md. Arguments go to `check`, as in `npm run frameworks -- --exhaustive 3`.
import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { execaNode } from 'execa';
import type { Report } from 'looplab/invariants';

const FRAMEWORKS = { 'ai-sdk': 'ai', 'openai-agents': '@openai/agents' };

const pathOf = (relative: string): string => fileURLToPath(new URL(relative, import.meta.url));

async function versionOf(name: string): Promise<string> {
  const manifest = await readFile(pathOf(`../../node_modules/${name}/package.json`), 'utf8');
  return JSON.parse(manifest).version;
}

async function check(example: string): Promise<Report> {
  const { stdout, exitCode } = await execaNode(
    pathOf('../../src/launch/looplab.js'),
    ['check', pathOf(example), '--json', ...process.argv.slice(2)],
    { nodeOptions: [], reject: false, stderr: 'inherit' },
  );
  // Any verdict is a cell of the table. With no verdict, `check` has said why.
  const report = stdout.startsWith('{') ? JSON.parse(stdout) : undefined;
  if (report?.invariants) return report;
  console.error(stdout);
  return process.exit(exitCode || 2);
}

function markdown(rows: readonly string[][]): string {
  const widthOf = (at: number): number => Math.max(...rows.map((row) => row[at]?.length ?? 0));
  const [head = [], ...body] = rows.map((row) => row.map((cell, at) => cell.padEnd(widthOf(at))));
  const rule = head.map((cell) => '-'.repeat(cell.length));
  return [head, rule, ...body].map((row) => `| ${row.join(' | ')} |`).join('\n');
}

const heads = ['Invariant'];
const rows = new Map<string, string[]>();
for (const [folder, name] of Object.entries(FRAMEWORKS)) {
  heads.push(`\`${name}\` ${await versionOf(name)}`, 'with the gate');
  for (const example of [`${folder}/plain.ts`, `${folder}/gated.ts`]) {
    const { invariants, seed } = await check(example);
    console.error(`Checked ${example}, seed ${seed}.`);
    for (const { id, verdict } of invariants) {
      const cell = verdict === 'holds' ? verdict : `**${verdict}**`;
      rows.set(id, [...(rows.get(id) ?? [`\`${id}\``]), cell]);
    }
  }
}
console.log(markdown([heads, ...rows.values()]));
