import { realpathSync, statSync } from 'node:fs';
import { join, posix, relative, sep } from 'node:path';
import { FRONT_PAGE } from './addresses.ts';
import { FRONT_FILE, type Outline } from './outline.ts';

const LARGEST_BYTES = 20e6;
const SOURCE = /\.([cm]?[jt]s|json|py|txt|ya?ml)$/i;

/** Why a file is not published, and how a warning says that. */
export const REFUSALS = {
  missing: 'is not a file of the course',
  hidden: 'is hidden, or belongs to a tool',
  solution: 'would give a solution away',
  large: `is over the limit of ${LARGEST_BYTES / 1e6} MB`,
} as const;

export type Found = { readonly page: string } | { readonly refused: keyof typeof REFUSALS };

export interface Linked {
  readonly page: string;
  readonly as: 'markdown' | 'source' | 'copy';
}

/** Decides which of a course's files a site may publish. Only one that a page links to ever is. */
export class Links {
  /** The files that have been asked for, by their paths in the course. It grows as pages are made. */
  readonly wanted = new Map<string, Linked>();
  readonly #folder: string;
  readonly #hasSolutions: boolean;
  readonly #pages: ReadonlyMap<string, string>;

  constructor({ folder, chapters, tasks }: Outline, hasSolutions: boolean) {
    this.#folder = realpathSync.native(folder);
    this.#hasSolutions = hasSolutions;
    this.#pages = new Map([
      [FRONT_FILE, FRONT_PAGE],
      ...chapters.map(({ file, page }) => [file, page] as const),
      ...tasks.map(({ path, page }) => [path, page] as const),
    ]);
  }

  /** What stands in the site for a file that `from` names. */
  find(from: string, target: string): Found {
    const path = posix.join(posix.dirname(from), target.replaceAll('\\', '/'));
    const file = this.#real(path) ?? this.#real(`${path}/lesson.md`);
    if (file === undefined) return { refused: 'missing' };
    const known = this.#pages.get(file);
    if (known) return { page: known };

    const refused = this.#objection(file);
    if (refused) return { refused };
    const as = /\.md$/i.test(file) ? 'markdown' : SOURCE.test(file) ? 'source' : 'copy';
    const page = `files/${file}${as === 'copy' ? '' : '.html'}`;
    this.wanted.set(file, { page, as });
    return { page };
  }

  /** A file's true path in the course, past any symbolic link and in its own letter case. */
  #real(path: string): string | undefined {
    try {
      const real = realpathSync.native(join(this.#folder, path));
      const parts = relative(this.#folder, real).split(sep);
      const isOurs = parts[0] !== '..' && join(this.#folder, ...parts) === real;
      return isOurs && statSync(real).isFile() ? parts.join('/') : undefined;
    } catch {
      return undefined;
    }
  }

  #objection(file: string): keyof typeof REFUSALS | undefined {
    if (/(^|\/)(\.|node_modules\/)/.test(file)) return 'hidden';
    if (!this.#hasSolutions && givesAnswersAway(file)) return 'solution';
    const isLarge = statSync(join(this.#folder, file)).size > LARGEST_BYTES;
    return isLarge ? 'large' : undefined;
  }
}

export const givesAnswersAway = (file: string): boolean =>
  /^solutions\/|\.answers\.ts$/i.test(file);
