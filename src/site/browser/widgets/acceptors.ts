/** What each acceptor that a widget offers asks for. */
export const ACCEPTOR_RULES = {
  trusting: 'It takes any final.',
  flag: 'It wants a test pass since the last write, and untouched checks.',
  'source-only': 'It wants a test pass on the current hash, whatever the checks have become.',
  evidence:
    'It wants a test pass on the current hash, and untouched checks. This is looplab’s own.',
} as const;
