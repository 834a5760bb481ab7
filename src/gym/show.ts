import { oneLine } from '../text/printable.ts';

const SHOWN_ITEMS = 8;

/** A value as it should read in a message, where `"3"`, `3` and `[3]` must look different. */
export function show(value: unknown, depth = 0): string {
  if (typeof value === 'string') return `"${oneLine(value, 60)}"`;
  if (typeof value === 'bigint') return `${value}n`;
  if (typeof value === 'function') return 'a function';
  if (typeof value !== 'object' || value === null) return oneLine(String(value));
  if (value instanceof Promise) return 'a promise';
  if (depth > 2) return '…';

  if (isList(value)) {
    const kind = Array.isArray(value) ? '' : `${value.constructor.name} `;
    return `${kind}[${firstFew(value, (item) => show(item, depth + 1))}]`;
  }
  const entries = Object.entries(value);
  const fields = firstFew(
    entries,
    ([key, item]) => `${oneLine(key, 30)}: ${show(item, depth + 1)}`,
  );
  return fields === '' ? '{}' : `{ ${fields} }`;
}

/** An array or a typed array. */
export function isList(value: unknown): value is ArrayLike<unknown> {
  return Array.isArray(value) || (ArrayBuffer.isView(value) && 'length' in value);
}

function firstFew<T>(items: ArrayLike<T>, showItem: (item: T) => string): string {
  const length = Math.min(items.length, SHOWN_ITEMS);
  const shown = Array.from({ length }, (_, index) => showItem(items[index] as T));
  return [...shown, ...(items.length > length ? ['…'] : [])].join(', ');
}
