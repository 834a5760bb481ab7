// Stands in for host/read.ts. A path is one in the site.
import { decodeText } from '../../../text/decode.ts';
import { download } from '../root.ts';

export async function readText(path: string): Promise<string> {
  return decodeText(new Uint8Array(await (await download(path)).arrayBuffer()));
}
