// Which of a learner's files count as their code, in a folder or in a zip.

export const LARGEST_SOURCE_BYTES = 1_000_000;

/** Folders and files that belong to tools, and can be huge. */
export const isIgnored = (name: string): boolean => /^(\.|node_modules$|__MACOSX$)/i.test(name);

/** Notepad saves `a.ts` as `a.ts.txt`, and Canvas calls the next one `a.ts-1.txt`. */
export const isSource = (name: string): boolean =>
  /\.([cm]?[jt]s|json)((-\d+)?\.txt)?$/i.test(name);

export const tooLarge = (path: string): Error =>
  new Error(`${path} is over the limit of ${LARGEST_SOURCE_BYTES / 1e6} MB a file`);
