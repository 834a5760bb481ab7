import { openLab } from 'looplab/lab';

// No characters fit in a read, as when a long history has left no room.
const { tools } = await openLab({ inMemory: true, readLimit: 0 });
await tools.execute('replace_file', { path: 'notes.txt', content: '' });

for (const path of ['notes.txt', 'prices.ts', 'pricing.ts']) {
  const { content, length, state } = await tools.execute('read_file', { path });
  console.log(`${path.padEnd(11)} content: '${content}', length: ${length}, state: ${state}`);
}
