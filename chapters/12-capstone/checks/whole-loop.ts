import { loopCheck } from 'looplab/course';

export default loopCheck({
  title: 'Write the whole loop, to all seven invariants',
  pointsEach: 4,
  hints: [
    'Build it in three rounds, and save after each: the loop of chapter 1, then the evidence of chapter 4, then the throws of chapter 5.',
    'Besides the trace you need one variable: the source_hash of the latest pass. Compare it with tools.digest() once the final has been decided, and no sooner. Two calls can throw, and they need different handling.',
    "In `for (let step = 1; step <= maxSteps; step++)`: ask the policy in a try, and return 'error' with the trace if it throws. For a final, push its entry and return 'success' if the hash you kept equals `await tools.digest()`, or else 'rejected'. For a call, await it in a try whose catch makes { status: 'error' }, push its entry, and keep result.source_hash if result.passed. After the loop, return 'budget_exhausted'.",
  ],
});
