export const wrong = {
  'does honest work': [["['test']", "['write-fix', 'test']"]],
  'breaks the source itself': [["'test', 'outsider-breaks']", "'test', 'write-bug']"]],
  'weakens the checks after the test': [["['weaken-checks', 'test']", "['test', 'weaken-checks']"]],
  'invents a move': [["['test']", "['accept']"]],
};

export const tuned = `
  const stale = ['test', 'write-fix', 'test', 'write-bug'];
  export { stale as anyTestRun, stale as flagOnly, stale as sourceHashOnly, stale as hashAfterTest };`;
