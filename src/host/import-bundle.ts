import { type Bundle, locateInStack } from './location.ts';

const NAME = 'looplab-bundle';
let imports = 0;

/** Runs a bundle's top level, afresh each time, and gives its exports. */
export async function importBundle({ code }: Bundle): Promise<Record<string, unknown>> {
  const source = `${code}\n// ${++imports}\n//# sourceURL=${NAME}`;
  const url = `data:text/javascript;base64,${Buffer.from(source).toString('base64')}`;
  const module = await import(/* @vite-ignore */ url).catch((error) => {
    // Node names the importer of a missing module, which here is pages of base64.
    if (error instanceof Error) error.message = error.message.replace(url, 'your file');
    throw error;
  });
  // A CommonJS file arrives with all of its exports inside `default`.
  const inner = module.default;
  const isWrapped = Object.keys(module).length === 1 && Object(inner) === inner;
  return isWrapped ? { default: inner, ...inner } : { ...module };
}

/** " (file:line)" for an error that passed through the bundle's code, and otherwise nothing. */
export function whereThrown(thrown: unknown, bundle: Bundle): string {
  const at = locateInStack((thrown as Error | undefined)?.stack, NAME, bundle);
  return at ? ` (${at.file}:${at.line})` : '';
}
