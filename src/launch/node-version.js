const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);

if (major < 20 || (major === 20 && minor < 19)) {
  console.error(
    `looplab needs Node 20.19 or later, and this is ${process.versions.node}. ` +
      'Install a newer Node, then try again.',
  );
  process.exit(2);
}
