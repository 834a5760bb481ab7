import { crc32, deflateRawSync } from 'node:zlib';

/**
 * A zip of `{ name: content }`, or of such pairs. No zip library will write the names and sizes
 * that real zips have. In place of content, `{ content, mode, size, flags }` sets those fields.
 */
export function zipOf(files) {
  const bodies = [];
  const directory = [];
  let offset = 0;
  for (const [path, given] of Array.isArray(files) ? files : Object.entries(files)) {
    const isPlain = typeof given === 'string' || Buffer.isBuffer(given);
    const { content = '', mode = 0o100644, size, flags = 0 } = isPlain ? { content: given } : given;
    const [name, bytes] = [Buffer.from(path), Buffer.from(content)];
    const packed = deflateRawSync(bytes);
    const common = fields(
      ...[
        [2, 20],
        [2, flags],
        [2, 8],
        [4, 0],
        [4, crc32(bytes)],
        [4, packed.length],
      ],
      ...[
        [4, size ?? bytes.length],
        [2, name.length],
        [2, 0],
      ],
    );
    const body = Buffer.concat([fields([4, 0x04034b50]), common, name, packed]);
    const tail = fields([6, 0], [4, mode * 2 ** 16], [4, offset]);
    directory.push(Buffer.concat([fields([4, 0x02014b50], [2, 0x0314]), common, tail, name]));
    bodies.push(body);
    offset += body.length;
  }
  const listing = Buffer.concat(directory);
  const count = [2, directory.length];
  const end = fields(
    [4, 0x06054b50],
    [4, 0],
    count,
    count,
    [4, listing.length],
    [4, offset],
    [2, 0],
  );
  return Buffer.concat([...bodies, listing, end]);
}

function fields(...pairs) {
  return Buffer.concat(
    pairs.map(([width, value]) => {
      const bytes = Buffer.alloc(width);
      bytes.writeUIntLE(value, 0, width);
      return bytes;
    }),
  );
}

export const under = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([path, content]) => [folder + path, content]));
