import { hashContent } from 'looplab/loop';

// #region borders
const one = ['a.ts', 'x', 'b.ts', 'y']; // two files: path, content, path, content
const other = ['a.ts', 'x\nb.ts\ny']; // one file

for (const write of [(parts: string[]) => parts.join('\n'), JSON.stringify]) {
  console.log(hashContent(write(one)).slice(0, 8), hashContent(write(other)).slice(0, 8));
}
// #endregion
