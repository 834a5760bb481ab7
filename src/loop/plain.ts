const DEEPEST = 64;

/**
 * A frozen copy that JSON can hold. Decisions and results are copied as they arrive, because the
 * code that made them could change them later, and a trace must say what was true at the time.
 */
export function plainCopy<T>(value: T): T {
  return copy(value, []) as T;
}

function copy(value: unknown, parents: object[]): unknown {
  if (typeof value === 'bigint') return String(value);
  if (typeof value === 'function' || typeof value === 'symbol') return undefined;
  if (typeof value !== 'object' || value === null) return value;
  if (parents.includes(value)) return '[circular]';
  if (parents.length >= DEEPEST) return '[nested too deeply]';
  if (value instanceof Date) return value.toJSON();
  if (value instanceof Error) return String(value);
  if (ArrayBuffer.isView(value)) return `[${value.byteLength} bytes]`;

  parents.push(value);
  const copied =
    Array.isArray(value) || value instanceof Set || value instanceof Map
      ? Array.from(value as Iterable<unknown>, (item) => copy(item, parents))
      : copyFields(value, parents);
  parents.pop();
  return Object.freeze(copied);
}

function copyFields(source: object, parents: object[]): object {
  // A spread keeps a field named `__proto__` as a field. Assigning it to `{}` would not.
  const fields: Record<string, unknown> = { ...source };
  for (const key of Object.keys(fields)) fields[key] = copy(fields[key], parents);
  return fields;
}
