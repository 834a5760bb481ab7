import fc from 'fast-check';
import type { Tools } from 'looplab/loop';

// #region commands
type Model = Map<string, string>; // each file's name, and its content
type Command = fc.AsyncCommand<Model, Tools>;

const write = (path: string, content: string): Command => ({
  check: () => true, // whether the command makes sense in the model's state: these always do
  async run(model, tools) {
    await tools.execute('replace_file', { path, content });
    model.set(path.replace('./', ''), content);
  },
  toString: () => `write('${path}', '${content}')`,
});

const read = (path: string): Command => ({
  check: () => true,
  async run(model, tools) {
    const { state } = await tools.execute('read_file', { path });
    const content = model.get(path.replace('./', ''));
    const expected = content === undefined ? 'missing' : content === '' ? 'empty' : 'complete';
    if (state !== expected) throw new Error(`the model says ${expected}, the tools say ${state}`);
  },
  toString: () => `read('${path}')`,
});

const path = fc.constantFrom('a.ts', './a.ts', 'b.ts');
const writes = fc.tuple(path, fc.constantFrom('', 'x')).map((args) => write(...args));

export const agreesWithModel = (open: () => Promise<Tools>) =>
  fc.asyncProperty(fc.commands([path.map(read), writes]), (commands) =>
    fc.asyncModelRun(async () => ({ model: new Map(), real: await open() }), commands),
  );
// #endregion
