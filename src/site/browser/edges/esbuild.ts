// Stands in for `esbuild`: the same compiler, built for WebAssembly.
import type * as esbuild from 'esbuild-wasm';
import { download } from '../root.ts';

let started: Promise<typeof esbuild> | undefined;

export function compiler(): Promise<typeof esbuild> {
  started ??= (async () => {
    const [module, file] = await Promise.all([
      import('esbuild-wasm/esm/browser.js'),
      download('assets/esbuild.wasm'),
    ]);
    // It needs no worker of its own: it is in ours, so that ending ours ends it too.
    const wasmModule = await WebAssembly.compile(await file.arrayBuffer());
    await module.initialize({ wasmModule, worker: false });
    return module;
  })();
  return started;
}

export const build: typeof esbuild.build = async (options) => (await compiler()).build(options);

export const transform: typeof esbuild.transform = async (code, options) =>
  (await compiler()).transform(code, options);
