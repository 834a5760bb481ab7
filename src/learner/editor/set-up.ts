import { chmod, readdir, realpath } from 'node:fs/promises';
import { join } from 'node:path';
import { packageRoot } from '../../host/package.ts';
import { readText } from '../../host/read.ts';
import { isLink, saveInside } from '../workspace-files.ts';
import { FINDER, generatedFiles, json, MARK, slashed, TOOLS_FOLDER } from './generated.ts';

type ConfigFiles = Readonly<Record<string, string>>;

const tsconfig = (include: string[]): string =>
  json({ extends: `./${TOOLS_FOLDER}/tsconfig.json`, include });

/** These are written once, and are then the learner's own. None of them names a path of this machine. */
export const WORKSPACE_CONFIG: ConfigFiles = {
  'tsconfig.json': tsconfig(['**/*.ts']),
  'vitest.config.mjs': `// Runs the course's checks outside the sandbox, where a debugger can stop in your code.
import { folder, load } from './${FINDER}';

const { vitestConfig } = await load('course/tools/vitest-config.js');

export default await vitestConfig(folder);
`,
};

export const COURSE_CONFIG: ConfigFiles = {
  'tsconfig.json': tsconfig(['chapters', 'exercises', 'solutions']),
};

/** Only for a folder that is not a project already: these would change how npm behaves in one. */
const PROJECT: ConfigFiles = {
  '.npmrc': `# looplab is not on any registry, so npx must never go and look for a package of that name.
# To install something here: npm install --offline=false NAME
offline=true
update-notifier=false
`,
  '.gitignore': `/node_modules/\n/${TOOLS_FOLDER}/\n/submission.zip\n`,
  'package.json': json({ private: true, type: 'module' }),
};

/** Gives a folder types for an editor, and the commands that `npx` runs. */
export async function setUpTools(folder: string, config: ConfigFiles): Promise<void> {
  // vitest takes its configuration from any of these, so ours would compete with the one that is there.
  const kindOf = (name: string): string => name.replace(/^vite(st)?\.config\..+/, 'vitest.config');
  const present = (await readdir(folder)).map((name) => kindOf(name.toLowerCase()));
  const wanted = present.includes('package.json') ? config : { ...config, ...PROJECT };
  for (const [name, text] of Object.entries(wanted)) {
    if (!present.includes(kindOf(name))) await saveInside(folder, name, text);
  }
  await writeGenerated(folder);
}

/** Points a folder's tools at this looplab, if they were set up by one that was somewhere else. */
export async function followLooplab(folder: string): Promise<void> {
  const finder = await readText(join(folder, FINDER)).catch(() => undefined);
  if (finder === undefined || finder.includes(JSON.stringify(slashed(packageRoot)))) return;
  // A folder that cannot be written to can still be judged.
  await writeGenerated(folder).catch(() => {});
}

async function writeGenerated(folder: string): Promise<void> {
  const isShared = await isLink(join(folder, 'node_modules'));
  for (const [path, text] of Object.entries(generatedFiles(await realpath(folder)))) {
    const file = join(folder, path);
    const old = await readText(file).catch(() => undefined);
    const isCommand = path.startsWith('node_modules/');
    // A command that a package manager put there does the same job, and is not ours to replace.
    if (isCommand && (isShared || (await isLink(file)) || old?.includes(MARK) === false)) continue;
    if (old !== text.replaceAll('\r', '')) await saveInside(folder, path, text);
    // A zip forgets which files may be run. Some drives have no such mark, and refuse it.
    if (isCommand) await chmod(file, 0o755).catch(() => {});
  }
}
