import { didYouMean } from '../text/words.ts';

interface Wanted {
  /** The Markdown file that holds the link. */
  readonly from: string;
  readonly link: string;
  readonly page: string;
  readonly id: string;
}

/** Finds the links to a heading that is not there. It can tell only when every page is made. */
export class Anchors {
  readonly #ids = new Map<string, readonly string[]>();
  readonly #wanted: Wanted[] = [];

  offer(page: string, ids: readonly string[]): void {
    this.#ids.set(page, ids);
  }

  want(wanted: Wanted): void {
    this.#wanted.push(wanted);
  }

  warnings(): string[] {
    return this.#wanted.flatMap(({ from, link, page, id }) => {
      // Only a page from Markdown is judged. A browser takes "#" and "#top" for the top of any.
      const ids = this.#ids.get(page);
      if (ids === undefined || ids.includes(id) || /^(top)?$/i.test(id)) return [];
      return `${from} links to ${link}, which is no heading there.${didYouMean(id, ids)}`;
    });
  }
}
