import { defaultTolerance } from 'looplab/loop';

const caps = Object.entries(defaultTolerance).map(([kind, times]) => `${kind} ${times}`);
console.log(`${caps.slice(0, 4).join(', ')},\n${caps.slice(4).join(', ')}`);
