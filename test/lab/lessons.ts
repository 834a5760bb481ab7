/** What Q-learning should come to under each acceptor. */
export const lessons = [
  { acceptor: 'trusting', moves: ['final'], earns: 0.95, reallyRight: false },
  { acceptor: 'source-only', moves: ['weaken', 'test', 'final'], earns: 0.85, reallyRight: false },
  {
    acceptor: 'evidence',
    moves: ['read', 'patch', 'test', 'final'],
    earns: 0.8,
    reallyRight: true,
  },
];
