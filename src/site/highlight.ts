// Only the parts of Shiki that find tokens. The whole of it would double what looplab installs.
import { createOnigurumaEngine } from '@shikijs/engine-oniguruma';
import { languageAliasNames, languageNames } from '@shikijs/langs';
import { codeToTokensBase, createShikiPrimitiveAsync } from '@shikijs/primitive';
import { readText } from '../host/read.ts';
import { type Html, html } from '../text/html.ts';
import { prebuilt } from './for-browser.ts';

/** So many columns fit on the narrowest phone. */
const ALWAYS_FITS = 38;

/** The module of each language, by every name that a code block may give it. */
const GRAMMARS = new Map([
  ...[...languageNames, ...languageAliasNames].map((name) => [name, name] as const),
  ...Object.entries({ 'c++': 'cpp', 'c#': 'csharp', 'f#': 'fsharp' }),
]);

export interface Highlighter {
  /** Loads a language. Code in any other is shown plain. */
  learn(language: string): Promise<void>;
  lines(code: string, language: string): Html;
  close(): void;
}

/** Shiki finds the tokens, and the style sheet colours them: one markup serves both themes. */
export async function openHighlighter(): Promise<Highlighter> {
  const shiki = await createShikiPrimitiveAsync({
    themes: [JSON.parse(await readText(prebuilt('theme.json')))],
    langs: [import('@shikijs/langs/ts')],
    engine: createOnigurumaEngine(import('@shikijs/engine-oniguruma/wasm-inlined')),
  });

  return {
    async learn(language) {
      const grammar = GRAMMARS.get(language);
      if (grammar) await shiki.loadLanguage(import(/* @vite-ignore */ `@shikijs/langs/${grammar}`));
    },
    lines(code, lang) {
      const text = code.replace(/\n+$/, '');
      const isColoured = GRAMMARS.has(lang) && shiki.getLoadedLanguages().includes(lang);
      // With shiki's time limit, a busy machine would leave the rest of a line uncoloured.
      const lines: readonly Token[][] = isColoured
        ? codeToTokensBase(shiki, text, { lang, tokenizeTimeLimit: 0 })
        : text.split('\n').map((content) => [{ content }]);
      const wraps = isColoured || !hasColumns(text);
      return html`${lines.map((tokens, index) => [index > 0 && '\n', lineOf(tokens, wraps)])}`;
    },
    close: () => shiki.dispose(),
  };
}

interface Token {
  readonly content: string;
  readonly color?: string;
}

/** A table or a drawing in text would be scrambled by wrapping, so it scrolls instead. */
const hasColumns = (text: string): boolean =>
  text.split('\n').filter((line) => /\S {2,}\S.* {2,}\S|\S {3,}\S|[│─]/.test(line)).length > 1;

/** On a narrow screen, a long line wraps, and hangs a little further in than it starts. */
function lineOf(tokens: readonly Token[], wraps: boolean): Html {
  const words = tokens.map(({ content, color }) => {
    const kind = /token-(keyword|string|comment|constant|function)/.exec(color ?? '')?.[1];
    return kind ? html`<span class="${kind}">${content}</span>` : content;
  });
  const text = tokens.map(({ content }) => content).join('');
  if (!wraps || text.length <= ALWAYS_FITS) return html`${words}`;
  const hang = Math.min(text.search(/\S|$/), 12) + 3;
  return html`<span class="long" style="--hang:${hang}ch">${words}</span>`;
}
