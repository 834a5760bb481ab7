// Stands in for judge/sandbox/trusted.ts, which made this code while the site was built.
import type { TrustedCode } from '../../../judge/sandbox/trusted.ts';
import { downloadJson } from '../root.ts';

let all: Promise<Record<string, TrustedCode>> | undefined;

/** A driver goes by its exercise's path. */
export async function trustedCode(name: string): Promise<TrustedCode> {
  all ??= downloadJson('assets/trusted.json');
  const trusted = (await all)[name];
  if (trusted === undefined) throw new Error(`${name} cannot run in the sandbox`);
  return trusted;
}
