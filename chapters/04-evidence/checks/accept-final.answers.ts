export const right = {
  'searches backwards': `
    export function acceptFinal(trace, currentHash, required) {
      const report = trace.reverse().find((e) => e.report || e.tool === 'replace_file')?.report;
      if (report === undefined || !report.passed) return 'no_pass';
      if (report.hash !== currentHash) return 'stale';
      return required.some((name) => !new Set(report.ran).has(name)) ? 'checks_missing' : 'accepted';
    }`,
};

export const wrong = {
  'looks for a name inside the others': [['ran.includes(name)', 'ran.join().includes(name)']],
  'compares only the start of the hashes': [
    ['evidence.hash !== currentHash', 'evidence.hash.slice(0, 12) !== currentHash.slice(0, 12)'],
  ],
  'clears only at a write that went well': [
    ['{ tool, report }', '{ tool, status, report }'],
    ["tool === 'replace_file'", "tool === 'replace_file' && status === 'ok'"],
  ],
  'lets a timeout clear the evidence': [['if (report)', "if (tool === 'run_tests')"]],
  'keeps a pass after a failure': [['if (report)', 'if (report?.passed)']],
  'counts the checks': [
    ['required.every((name) => ran.includes(name))', 'ran.length >= required.length'],
  ],
  'refuses everything': "export const acceptFinal = () => 'no_pass';",
};

export const tuned = [['of trace)', 'of trace.slice(-1))']];
