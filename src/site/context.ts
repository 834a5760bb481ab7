import type { AnchorLink } from './anchors.ts';
import type { Highlighter } from './highlight.ts';
import type { Links } from './links.ts';
import type { Outline } from './outline.ts';
import type { Widget } from './widget-kinds.ts';

/** A site's files, by their paths, with `/` between folders. */
export type SiteFiles = Map<string, string | Uint8Array>;

/** What the pages of one site share while they are being made. */
export interface BuildContext {
  readonly outline: Outline;
  /** Changes when a verdict could, so that the browser knows which of its ticks are out of date. */
  readonly version: string;
  readonly highlighter: Highlighter;
  readonly links: Links;
  /** The ids of the headings, by page. */
  readonly headings: Map<string, readonly string[]>;
  readonly anchorLinks: AnchorLink[];
  /** Every widget that a page has asked for so far. */
  readonly widgets: Widget[];
  /** What the author should know, though it does not stop the build. */
  readonly warnings: Set<string>;
}
