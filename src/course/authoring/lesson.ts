// A lesson is plain Markdown. A comment above a fenced block says where its content comes from:
//
//   <!-- code: module.ts#region -->    that part of that file
//   <!-- output: module.ts -->         what the module prints
//   <!-- output: looplab demo mini --> what the command prints
import { spawn } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { bundleNative } from '../../host/bundle-native.ts';
import { encodeLike } from '../../host/encode-like.ts';
import { packageRoot } from '../../host/package.ts';
import { readText } from '../../host/read.ts';
import { saveFile } from '../../host/save.ts';
import { decodeText } from '../../text/decode.ts';

const MARKED_BLOCK = /^(<!-- (code|output): (.+?) -->\n+```.*\n)([\s\S]*?)^```$/gm;
const MODULE_MS = 120_000;

/** The lesson's text, with every marked block as it would be made now. */
export async function freshLesson(file: string): Promise<string> {
  const lesson = await readText(file);
  const blocks: string[] = [];
  for (const [, , kind, source = ''] of lesson.matchAll(MARKED_BLOCK)) {
    blocks.push(await (kind === 'code' ? codeOf : outputOf)(dirname(file), source));
  }
  if (blocks.length !== (lesson.match(/^<!-- (code|output):/gm)?.length ?? 0)) {
    throw new Error('a "code:" or "output:" comment is not followed by a fenced block');
  }
  return lesson.replace(
    MARKED_BLOCK,
    (_block, opening) => `${opening}${blocks.shift()?.trimEnd()}\n\`\`\``,
  );
}

/** Brings a lesson's marked blocks up to date. It keeps its encoding and its line ends. */
export async function syncLesson(file: string): Promise<'current' | 'updated'> {
  const [old, fresh] = [await readFile(file), await freshLesson(file)];
  if (fresh === decodeText(old)) return 'current';
  const bytes = encodeLike(old, fresh);
  if (bytes === undefined) {
    throw new Error('it is not Unicode, and cannot hold its new blocks. Save it as UTF-8.');
  }
  await saveFile(file, bytes);
  return 'updated';
}

async function codeOf(folder: string, source: string): Promise<string> {
  const [path = '', region] = source.split('#');
  let lines = (await readText(join(folder, path))).split('\n');
  if (region !== undefined) {
    const start = lines.findIndex((line) => line.trim() === `// #region ${region}`);
    const end = lines.findIndex((line, index) => index > start && line.trim() === '// #endregion');
    if (start === -1 || end === -1) throw new Error(`${path} has no region "${region}"`);
    lines = lines.slice(start + 1, end);
  }
  const indent = lines[0]?.search(/\S|$/);
  return lines
    .filter((line) => !/^\s*\/\/ #(end)?region/.test(line))
    .map((line) => line.slice(indent))
    .join('\n');
}

async function outputOf(folder: string, source: string): Promise<string> {
  const [command, ...args] = source.split(' ');
  const isCommand = command === 'looplab';
  const code = isCommand ? '' : (await bundleNative(join(folder, source))).code;
  const launcher = join(packageRoot, 'src', 'launch', 'looplab.js');
  const child = spawn(process.execPath, isCommand ? [launcher, ...args] : ['--input-type=module'], {
    cwd: folder,
    env: { ...process.env, NO_COLOR: '1', FORCE_COLOR: undefined, COLUMNS: '100' },
    timeout: MODULE_MS,
  });
  child.stdin.end(code);
  const ended = new Promise((done) => child.on('close', done));
  const [printed, complaint, status] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    ended,
  ]);
  // A lesson may well show a check that fails, and that command exits with 1.
  if (status === 0 || (isCommand && status !== 2 && complaint === '')) return printed;
  throw new Error(`${source} failed: ${complaint.trim().slice(-1_000)}`);
}
