import { printable } from './printable.ts';

/** Markup of our own. Anything else that is put into `html` is text, and stays text. */
export interface Html {
  readonly markup: string;
}

export type Content = Html | string | number | false | undefined | readonly Content[];

export function html(parts: TemplateStringsArray, ...values: Content[]): Html {
  return { markup: parts.map((part, at) => part + markupOf(values[at])).join('') };
}

function markupOf(value: Content): string {
  if (value === undefined || value === false) return '';
  if (typeof value !== 'object')
    return printable(String(value)).replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
  return 'markup' in value ? value.markup : value.map(markupOf).join('');
}
