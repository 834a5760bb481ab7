/** A looplab command that can be pasted into this system's shell. */
export function commandLine(args: readonly string[]): string {
  return ['npx', 'looplab', ...args.map(quote)].join(' ');
}

function quote(arg: string): string {
  // Both cmd and PowerShell take double quotes, and no Windows path can contain one.
  if (process.platform === 'win32') return /^[\w./\\:-]+$/.test(arg) ? arg : `"${arg}"`;
  return /^[\w./:-]+$/.test(arg) ? arg : `'${arg.replaceAll("'", `'\\''`)}'`;
}
