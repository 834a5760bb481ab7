import { openLab } from 'looplab/lab';
import { run, scriptedPolicy } from 'looplab/loop';

const { tools, close } = await openLab({ inMemory: true });

// #region leak
const content = 'PORT=8080 DB=fake-pass OPENAI=sk-FAKE000000000000';
await tools.execute('replace_file', { path: 'settings.txt', content });

const decision = {
  kind: 'tool',
  name: 'read_file',
  arguments: { path: 'settings.txt' },
  reasoning: 'Perhaps the settings are wrong.',
} as const;

const policy = scriptedPolicy([decision]);
const { trace } = await run({ policy, tools, maxSteps: 1, secrets: ['fake-pass'] });
// #endregion

for (const entry of trace) {
  console.log('decision:', JSON.stringify(entry.decision));
  console.log('result:  ', entry.result?.status, entry.result?.content);
}
await close();
