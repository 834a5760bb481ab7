// Only text crosses the sandbox's border. Plain JSON would lose NaN, undefined, -0 and typed arrays,
// which are exactly what some checks look for, so anything but a JSON scalar is a tagged list.
import { Opaque } from '../text/show.ts';

type Wire = string | number | boolean | null | readonly Wire[];

const DEEPEST = 100;

const TYPED_ARRAYS = {
  Int8Array,
  Uint8Array,
  Uint8ClampedArray,
  Int16Array,
  Uint16Array,
  Int32Array,
  Uint32Array,
  Float32Array,
  Float64Array,
};

export function encode(value: unknown): string {
  return JSON.stringify(toWire(value, [], Object.entries));
}

/** Throws if the text is not something that `encode` makes. */
export function decode(text: string): unknown {
  return fromWire(JSON.parse(text), 0);
}

/** Equal for equal data. The order of fields does not count, nor does a field that is undefined. */
export function fingerprint(value: unknown): string {
  const fields = (object: object) =>
    Object.entries(object)
      .filter(([, item]) => item !== undefined)
      .sort(([a], [b]) => (a < b ? -1 : 1));
  return JSON.stringify(toWire(value, [], fields));
}

function toWire(value: unknown, parents: unknown[], fields: (of: object) => unknown[][]): Wire {
  switch (typeof value) {
    case 'string':
    case 'boolean':
      return value;
    case 'number':
      if (Object.is(value, -0)) return ['number', '-0'];
      return Number.isFinite(value) ? value : ['number', String(value)];
    case 'bigint':
      return ['bigint', String(value)];
    case 'undefined':
      return ['undefined'];
    case 'function':
    case 'symbol':
      return ['opaque', `a ${typeof value}`];
  }
  if (value === null) return null;
  if (value instanceof Opaque) return ['opaque', value.what];
  if (value instanceof Promise) return ['opaque', 'a Promise'];
  if (value instanceof Error) return ['error', String(value.name), String(value.message)];
  if (parents.includes(value)) return ['opaque', 'circular'];
  if (parents.length >= DEEPEST) return ['opaque', 'nested too deeply'];

  parents.push(value);
  const [tag, items] = contentsOf(value as object, fields);
  const wire: Wire[] = [tag];
  for (const item of items) wire.push(toWire(item, parents, fields));
  parents.pop();
  return wire;
}

function contentsOf(
  value: object,
  fields: (of: object) => unknown[][],
): [string, Iterable<unknown>] {
  if (Array.isArray(value)) return ['array', value];
  if (value instanceof Set) return ['set', value];
  if (value instanceof Map) return ['map', [...value].flat()];
  if (ArrayBuffer.isView(value)) {
    const [name] = Object.entries(TYPED_ARRAYS).find(([, type]) => value instanceof type) ?? [];
    return name ? [name, value as Uint8Array] : ['opaque', ['binary data']];
  }
  return ['object', fields(value).flat()];
}

function fromWire(wire: Wire, depth: number): unknown {
  if (typeof wire !== 'object' || wire === null) return wire;
  if (!Array.isArray(wire) || depth > DEEPEST) throw new TypeError('not wire data');
  const [tag, ...items] = wire.map((item) => fromWire(item, depth + 1));
  const pairs = () =>
    Array.from({ length: items.length / 2 }, (_, i) => [items[2 * i], items[2 * i + 1]] as const);

  switch (tag) {
    case 'array':
      return items;
    case 'object':
      return Object.fromEntries(pairs());
    case 'map':
      return new Map(pairs());
    case 'set':
      return new Set(items);
    case 'undefined':
      return undefined;
    case 'number':
      return Number(items[0]);
    case 'bigint':
      return BigInt(String(items[0]));
    case 'opaque':
      return new Opaque(String(items[0]));
    case 'error':
      return Object.assign(new Error(String(items[1])), { name: String(items[0]) });
  }
  if (!Object.hasOwn(TYPED_ARRAYS, String(tag))) throw new TypeError('not wire data');
  return new TYPED_ARRAYS[tag as keyof typeof TYPED_ARRAYS](items as number[]);
}
