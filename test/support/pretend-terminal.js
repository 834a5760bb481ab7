// Loaded before looplab, this makes its pipes pass for a terminal. Raw mode shows on standard error.
Object.assign(process.stdout, { isTTY: true, columns: 80, rows: 24 });
Object.assign(process.stdin, {
  isTTY: true,
  setRawMode: (isOn) => process.stderr.write(`[raw ${isOn}]`),
});
