// A lab whose reads can come back short, for the exercise empty-read. It keeps its own record.
import type { Call, Lab } from '../../solutions/05-failures/empty-read.ts';

export interface Setting {
  /** Where the source file is, if anywhere. */
  readonly path: string | null;
  readonly source: string;
  /** The most characters that each read of it gives, in turn. Later reads give them all. */
  readonly cuts: readonly number[];
}

/** A call that really happened. A read has what it gave. */
export type Happened = Call & { readonly text?: string; readonly size?: number | null };

export const patched = (source: string): string => `${source}+fix`;

export function flakyLab({ path: home, source, cuts }: Setting): { lab: Lab; log: Happened[] } {
  const files = new Map(home === null ? [] : [[home, source]]);
  const limits = [...cuts];
  const log: Happened[] = [];
  const lab: Lab = {
    read(path) {
      const file = files.get(path);
      const gave = { text: file?.slice(0, limits.shift()) ?? '', size: file?.length ?? null };
      log.push({ name: 'read', path, ...gave });
      return gave;
    },
    find() {
      log.push({ name: 'find' });
      return home;
    },
    write(path, content) {
      log.push({ name: 'write', path, content });
      files.set(path, content);
    },
    test() {
      log.push({ name: 'test' });
      return home !== null && files.get(home) === patched(source);
    },
    patch: patched,
  };
  return { lab, log };
}

/** The steps of a right agent, if its budget never ran out. */
export function rightSteps({ path, source, cuts }: Setting): (Call | { name: 'final' })[] {
  const search: Call[] = [{ name: 'read', path: 'pricing.ts' }, { name: 'find' }];
  if (path === null) return [...search, { name: 'final' }];
  const shortReads = [...cuts, source.length].findIndex((limit) => limit >= source.length);
  return [
    ...(path === 'pricing.ts' ? [] : search),
    ...Array<Call>(shortReads + 1).fill({ name: 'read', path }),
    { name: 'write', path, content: patched(source) },
    { name: 'test' },
    { name: 'final' },
  ];
}
