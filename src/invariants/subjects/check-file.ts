import { bundleNative } from '../../host/bundle-native.ts';
import type { Bundle } from '../../host/location.ts';
import { InputError } from '../../text/input-error.ts';
import type { LoopCheckOptions } from '../loop/options.ts';
import type { Report } from '../search/report.ts';
import { EnvInChild, nodeHost } from './env-in-child.ts';
import { requireSourceFile } from './source-file.ts';

type Kind = 'loop' | 'env';

export interface FileCheckOptions
  extends Pick<LoopCheckOptions, 'seed' | 'runs' | 'exhaustive' | 'hangMs' | 'onProgress'> {
  readonly as?: Kind;
  readonly rules?: 'corridor' | 'slippery-corridor';
}

const IDENTIFY_MS = 1_000;
const ENV_ADVICE =
  'Export a class, or a function that makes an environment: export default () => new MyEnv()';
const EITHER_ADVICE =
  'Export a loop (export default async function run({ policy, tools, maxSteps }) { ... }) or a ' +
  'maker of environments (export default () => new MyEnv()). If need be, say which with --as loop|env.';

/** Checks what a file exports, be it a loop or an environment. */
export async function checkFile(file: string, options: FileCheckOptions): Promise<Report> {
  const { as, rules, exhaustive, hangMs, ...shared } = options;
  await requireSourceFile(file);
  const bundle = await bundleNative(file);
  const kind = as ?? (rules ? 'env' : await identify(file, bundle));

  if (kind === 'loop') {
    if (rules) throw new InputError('--rules is for environments. Leave it out for a loop.');
    const { checkLoopFile } = await import('./node/loop-in-child.ts');
    return checkLoopFile(file, bundle, { ...shared, exhaustive, hangMs });
  }
  if (exhaustive !== undefined) {
    throw new InputError(
      '--exhaustive is for loops. To search an environment further, raise --runs.',
    );
  }
  const [{ envCheckSettings }, { searchEnv }] = await Promise.all([
    import('../env/options.ts'),
    import('../env/search.ts'),
  ]);
  const subject = new EnvInChild(nodeHost(file, bundle, ENV_ADVICE));
  return searchEnv(subject, envCheckSettings({ ...shared, rules }, hangMs)).finally(() =>
    subject.end(),
  );
}

async function identify(file: string, bundle: Bundle): Promise<Kind> {
  // The text settles the commonest cases without a process, and speaks for code that only fails.
  const speaksOfEnv = /actionSpace|observationSpace|\/gym\/index\.js/.test(bundle.code);
  const speaksOfLoop = /\bpolicy\b/.test(bundle.code) && /\btools\b/.test(bundle.code);
  if (speaksOfLoop && !speaksOfEnv) return 'loop';
  if (speaksOfEnv && !/\bpolicy\b|\/loop\/index\.js/.test(bundle.code)) return 'env';

  const subject = new EnvInChild(nodeHost(file, bundle, EITHER_ADVICE));
  const kind = await subject.identify(IDENTIFY_MS).finally(() => subject.end());
  if (kind === 'loop' || kind === 'env') return kind;
  if (speaksOfEnv) return 'env';
  if (kind === 'failed') return 'loop';
  throw new InputError(
    `The default export of ${file} asks for no policy and returns no environment, so it is not ` +
      'clear which it is meant to be. Say so with --as loop|env.',
  );
}
