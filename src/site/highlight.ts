import { bundledLanguages, createCssVariablesTheme, createHighlighter } from 'shiki';
import { type Html, html } from '../text/html.ts';

export interface Highlighter {
  /** Loads a language. Code in any other is shown plain. */
  learn(language: string): Promise<void>;
  lines(code: string, language: string): Html;
  close(): void;
}

/** Shiki finds the tokens, and the style sheet colours them: one markup serves both themes. */
export async function openHighlighter(): Promise<Highlighter> {
  const theme = createCssVariablesTheme({ name: 'classes' });
  const shiki = await createHighlighter({ themes: [theme], langs: ['ts'] });
  const isKnown = (name: string): name is keyof typeof bundledLanguages =>
    Object.hasOwn(bundledLanguages, name);

  return {
    async learn(language) {
      if (isKnown(language)) await shiki.loadLanguage(language);
    },
    lines(code, lang) {
      const text = code.replace(/\n+$/, '');
      if (!isKnown(lang) || !shiki.getLoadedLanguages().includes(lang)) return html`${text}`;
      // With shiki's time limit, a busy machine would leave the rest of a line uncoloured.
      const lines = shiki.codeToTokensBase(text, { lang, theme, tokenizeTimeLimit: 0 });
      const spans = lines.map((tokens, index) => [
        index > 0 && '\n',
        tokens.map(({ content, color }) => {
          const kind = /token-(keyword|string|comment|constant|function)/.exec(color ?? '')?.[1];
          return kind ? html`<span class="${kind}">${content}</span>` : content;
        }),
      ]);
      return html`${spans}`;
    },
    close: () => shiki.dispose(),
  };
}
