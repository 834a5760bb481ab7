// Stands in for host/read.ts. A path is one in the site, whose files are all UTF-8.
import { download } from '../root.ts';

export async function readText(path: string): Promise<string> {
  return (await download(path)).text();
}
