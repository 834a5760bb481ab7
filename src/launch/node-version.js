const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);

// Node 21, 22.0 and 22.1 are newer than 20.19, but lack `crc32` in node:zlib.
const isSupported = (major === 20 && minor >= 19) || (major === 22 && minor >= 2) || major > 22;

if (!isSupported) {
  console.error(
    `looplab needs Node 20.19 or a later 20, or Node 22.2 or later, and this is ${process.versions.node}. ` +
      'Install a newer Node, then try again.',
  );
  process.exit(2);
}
