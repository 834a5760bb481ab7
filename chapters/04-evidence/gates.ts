import type { Gate } from './loop-with.ts';

// #region flag
export function flagGate(): Gate {
  let passed = false;
  return {
    observe(name, result) {
      if (name === 'replace_file') passed = false;
      if (name === 'run_tests' && result.status === 'ok') passed = result.passed === true;
    },
    accept: () => passed,
  };
}
// #endregion

// #region hash
export function hashGate(): Gate {
  let verifiedHash: unknown;
  return {
    observe(name, result) {
      if (name === 'replace_file') verifiedHash = undefined;
      if (name === 'run_tests' && result.status === 'ok') {
        verifiedHash = result.passed ? result.source_hash : undefined;
      }
    },
    accept: (currentHash) => verifiedHash === currentHash,
  };
}
// #endregion
