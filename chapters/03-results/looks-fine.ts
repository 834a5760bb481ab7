import { read, readAll } from './by-arrival.ts';

console.log((await readAll(['a.ts', 'b.ts'], read)).join('\n'));
