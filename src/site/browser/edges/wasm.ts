// Stands in for judge/sandbox/wasm.ts.
import { download } from '../root.ts';

let compiled: Promise<WebAssembly.Module> | undefined;

export function quickjsWasm(): Promise<WebAssembly.Module> {
  compiled ??= download('assets/quickjs.wasm')
    .then((file) => file.arrayBuffer())
    .then((bytes) => WebAssembly.compile(bytes));
  return compiled;
}
