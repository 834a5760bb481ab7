import { openLab, pricingSource } from 'looplab/lab';
import { byIndex } from './by-index.ts';
import { stream } from './fake-server.ts';

const { tools, close } = await openLab({ inMemory: true });

const whole = JSON.stringify({ path: 'pricing.ts', content: pricingSource.fixed });
const sent = whole.slice(0, whole.indexOf('throw'));
const chunks = stream({ calls: [['replace_file', sent]], finish: 'length' });

// #region repair
function parseHelpfully(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return JSON.parse(`${text}"}`); // close the string and the object
  }
}

for (const [name, text] of byIndex(chunks)) {
  const result = await tools.execute(name, parseHelpfully(text));
  console.log(`${name}: ${result.status}`);
}
// #endregion

const { content } = await tools.execute('read_file', { path: 'pricing.ts' });
console.log(`pricing.ts is now:\n${String(content).trimEnd()}`);
await close();
