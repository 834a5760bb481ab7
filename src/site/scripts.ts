import { realpathSync } from 'node:fs';
import { basename, relative, resolve, sep } from 'node:path';
import { build, type Metafile } from 'esbuild';
import { packageRoot } from '../host/package.ts';
import { InputError } from '../text/input-error.ts';
import type { BuildContext, SiteFiles } from './context.ts';
import { browser, FOR_BROWSER, whyNotPortable } from './for-browser.ts';
import { givesAnswersAway } from './links.ts';
import type { OutlinedExercise } from './outline.ts';
import type { Loops } from './widget-kinds.ts';

export interface SiteScripts {
  readonly files: SiteFiles;
  /** Where each exercise's check is in the site. One that needs Node has none. */
  readonly checks: ReadonlyMap<OutlinedExercise, string>;
  /** The folders of the packages whose code is in them. */
  readonly packages: readonly string[];
}

/** Bundles the same library and checks that the command line runs. */
export async function bundleScripts(
  context: BuildContext,
  hasSolutions: boolean,
): Promise<SiteScripts> {
  const { outline, widgets, warnings } = context;
  const entryPoints: Record<string, string> = {
    worker: browser('worker'),
    pace: browser('pace-worker'),
    exercise: browser('exercise/index'),
    work: browser('work/index'),
  };
  for (const { name, loops } of widgets) {
    entryPoints[name] = browser(`widgets/${name}`);
    if (loops === undefined) continue;
    const { module, script } = loops;
    const fault = await whyNotPortable(module);
    if (fault)
      throw new InputError(`${module} cannot run in a browser: ${fault}. Mend that first.`);
    entryPoints[script] = module;
  }
  const checks = new Map<OutlinedExercise, string>();
  for (const [index, task] of outline.tasks.entries()) {
    const fault = await whyNotPortable(task.files.check);
    if (fault) {
      warnings.add(`${task.id} can be edited on the site, but not run there: ${fault}.`);
      continue;
    }
    entryPoints[`check-${index + 1}`] = task.files.check;
    checks.set(task, `assets/check-${index + 1}.js`);
  }

  // One build, split, so that the worker and every check share one `Halt` and one fast-check.
  const modules = await build({ ...FOR_BROWSER, entryPoints, format: 'esm', splitting: true });
  // Plain scripts, which unlike modules also load in a page that was opened from a disk.
  const plain = await build({
    ...FOR_BROWSER,
    entryPoints: ['page', 'search', 'offline-worker'].map(browser),
    format: 'iife',
    define: { 'import.meta.url': 'document.currentScript.src' },
  });
  const inputs = [modules, plain].flatMap(({ metafile }) => inputsOf(metafile));
  for (const { loops } of widgets) if (loops) requireFlawed(loops, modules.metafile);
  if (!hasSolutions) refuseSolutions(inputs, realpathSync(outline.folder));

  const files: SiteFiles = new Map();
  for (const { path, contents } of [...modules.outputFiles, ...plain.outputFiles]) {
    // A service worker can only serve what lies beside or below it.
    const name = basename(path);
    files.set(name === 'offline-worker.js' ? name : `assets/${name}`, contents);
  }
  return { files, checks, packages: [...new Set(inputs.flatMap(packageOf))] };
}

const inputsOf = ({ inputs }: Metafile): string[] =>
  Object.keys(inputs).map((path) => resolve(packageRoot, path));

function requireFlawed({ module, script }: Loops, { outputs }: Metafile): void {
  if (outputs[`assets/${script}.js`]?.exports.includes('flawed')) return;
  throw new InputError(
    `${module} has no loops for the shrink widget. Add: export const flawed = { name: loop }`,
  );
}

function refuseSolutions(inputs: readonly string[], folder: string): void {
  const paths = inputs.map((file) => relative(folder, file).split(sep).join('/'));
  const leak = paths.find(givesAnswersAway);
  if (leak === undefined) return;
  throw new InputError(
    `A check or a widget imports ${leak}, so the site would publish it. Import only its types, or leave out --no-solutions.`,
  );
}

function packageOf(file: string): string[] {
  return /^.*[/\\]node_modules[/\\](@[^/\\]+[/\\])?[^/\\]+/.exec(file)?.slice(0, 1) ?? [];
}
