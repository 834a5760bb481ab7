import type { Info } from '../contract.ts';

/**
 * Adds one environment's info to a vector's, in Gymnasium's layout: `info.key[i]` is the value of
 * environment i, and `info._key[i]` says whether it gave one. Nested objects are merged alike.
 */
export function mergeInfo(merged: Info, info: Info, index: number, numEnvs: number): Info {
  for (const key in info) {
    const value = info[key];
    const isNested = isPlainObject(value) && key !== 'final_obs';
    if (!Object.hasOwn(merged, key)) {
      merged[key] = isNested ? {} : Array(numEnvs).fill(blankFor(key, value));
      merged[`_${key}`] = Array(numEnvs).fill(false);
    }
    const column = merged[key] as Info;
    if (isNested && !Array.isArray(column)) mergeInfo(column, value, index, numEnvs);
    else column[index] = value;
    (merged[`_${key}`] as boolean[])[index] = true;
  }
  return merged;
}

function blankFor(key: string, value: unknown): 0 | false | null {
  // 0 is a real observation, so it cannot stand for a missing one.
  if (key === 'final_obs') return null;
  if (typeof value === 'number') return 0;
  return typeof value === 'boolean' ? false : null;
}

function isPlainObject(value: unknown): value is Info {
  return typeof value === 'object' && value !== null && value.constructor === Object;
}
