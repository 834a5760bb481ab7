import { checkLoop } from 'looplab/invariants';
import { draft } from './draft.ts';
import { examples } from './examples.ts';
import { play } from './small-world.ts';

for (const [name, given, expected] of examples) {
  const { status } = await play(draft, given);
  console.log(`example ${name}: ${status}, ${status === expected ? 'as expected' : 'WRONG'}`);
}

console.log();
const { invariants } = await checkLoop(draft, { seed: 1 });
for (const { id, verdict } of invariants) console.log(verdict.padEnd(9), id);
