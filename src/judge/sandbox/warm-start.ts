// Parsing fast-check or zod takes QuickJS longer than judging most answers. So each set of libraries
// is loaded once, and every answer gets a fresh machine with a copy of that memory. The copy is
// taken before any untrusted code has run, so nothing passes from one answer to the next.
import type { QuickJSHandle } from 'quickjs-emscripten-core';
import { PRELUDE, type Program } from './guest.ts';
import { type Image, Machine, type ReusableMemory } from './machine.ts';

type Libraries = Program['libraries'];

/** Where the prelude's exports wait to be picked up. */
export const PRELUDE_GLOBAL = 'looplabPrelude';

const images: { readonly libraries: Libraries; readonly image: Promise<Image> }[] = [];

/** A new machine in which the prelude and these libraries have been run. */
export async function machineWith(
  libraries: Libraries,
  wasm: WebAssembly.Module,
  reusable?: ReusableMemory,
): Promise<Machine> {
  const known = images.find((one) => areSame(one.libraries, libraries));
  const pending = known?.image ?? makeImage(libraries, wasm);
  if (known === undefined) images.push({ libraries, image: pending });

  const image = await pending;
  const machine = await Machine.start(wasm, image.pages.length, reusable);
  addPrint(machine);
  machine.load(image);
  return machine;
}

function areSame(a: Libraries, b: Libraries): boolean {
  const names = Object.keys(a);
  return names.length === Object.keys(b).length && names.every((name) => a[name] === b[name]);
}

function addPrint(machine: Machine): QuickJSHandle {
  const { context } = machine;
  return context.newFunction('print', (line) => machine.print(context.getString(line)));
}

/** If anything here fails, the fault is ours, so it is an ordinary error and no Halt. */
async function makeImage(libraries: Libraries, wasm: WebAssembly.Module): Promise<Image> {
  const machine = await Machine.start(wasm);
  const { context } = machine;
  const print = addPrint(machine);
  const evaluate = (code: string, name: string) =>
    context.unwrapResult(context.evalCode(code, name, { type: 'module' }));

  const prelude = evaluate(libraries[PRELUDE] ?? '', PRELUDE);
  const install = context.getProp(prelude, 'installGlobals');
  context.unwrapResult(context.callFunction(install, context.undefined, print));
  context.setProp(context.global, PRELUDE_GLOBAL, prelude);

  context.runtime.setModuleLoader((name) => libraries[name] ?? '');
  const names = Object.keys(libraries).filter((name) => name !== PRELUDE);
  evaluate(
    names
      .sort()
      .map((name) => `import ${JSON.stringify(name)};`)
      .join(''),
    'libraries.js',
  );
  machine.settle();
  return machine.image();
}
