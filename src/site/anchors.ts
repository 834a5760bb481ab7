import { didYouMean } from '../text/words.ts';

/** A link that may name a heading. */
export interface AnchorLink {
  /** The Markdown file that holds the link. */
  readonly from: string;
  readonly link: string;
  readonly page: string;
  readonly id: string;
}

/** Warns of the links to a heading that is not there. It can tell only when every page is made. */
export function brokenAnchors(
  links: readonly AnchorLink[],
  headings: ReadonlyMap<string, readonly string[]>,
): string[] {
  return links.flatMap(({ from, link, page, id }) => {
    // Only a page from Markdown is judged. A browser takes "#" and "#top" for the top of any.
    const ids = headings.get(page);
    if (ids === undefined || ids.includes(id) || /^(top)?$/i.test(id)) return [];
    return `${from} links to ${link}, which is no heading there.${didYouMean(id, ids)}`;
  });
}
