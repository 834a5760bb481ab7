import { realpath } from 'node:fs/promises';
import { isAbsolute, relative, sep } from 'node:path';

/** Whether `path` is `folder` or lies below it. "/work-other" starts with "/work", and does not. */
export function isInside(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way.split(sep)[0] !== '..' && !isAbsolute(way);
}

/** Where a link really leads, if that exists and is inside `folder`. */
export async function targetInside(folder: string, link: string): Promise<string | undefined> {
  const target = await realpath(link).catch(() => undefined);
  return target !== undefined && isInside(await realpath(folder), target) ? target : undefined;
}
