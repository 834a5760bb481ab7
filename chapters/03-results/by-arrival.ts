export type Read = (path: string) => Promise<string>;

// #region by-arrival
export async function readAll(paths: string[], read: Read): Promise<string[]> {
  const messages: string[] = [];
  await Promise.all(paths.map(async (path) => messages.push(await read(path))));
  return paths.map((path, index) => `${path} holds ${messages[index]}`);
}
// #endregion

/** A read whose answer shows which file it came from. */
export const read: Read = async (path) => `the text of ${path}`;
