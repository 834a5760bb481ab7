import { Corridor } from 'looplab/gym';

for (const outcome of new Corridor({ slip: 0.2 }).model().outcomes(8, 1)) {
  const fields = Object.entries(outcome).map(([name, value]) => `${name}: ${value}`);
  console.log(`{ ${fields.join(', ')} }`);
}
