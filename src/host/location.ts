import { originalPositionFor, sourceContentFor, TraceMap } from '@jridgewell/trace-mapping';

/** A place in a file that a person wrote. Lines and columns count from 1. */
export interface Location {
  readonly file: string;
  readonly line: number;
  readonly column: number;
  /** The text of that line. */
  readonly text: string;
}

/** Compiled code, and the way back from it to its sources. */
export interface Bundle {
  readonly code: string;
  readonly map: string;
}

/** The innermost frame of a stack that is in the bundle which was run under `name`. */
export function locateInStack(stack: unknown, name: string, { map }: Bundle): Location | undefined {
  if (typeof stack !== 'string') return undefined;
  const tracer = new TraceMap(map);
  for (const frame of stack.split(`${name}:`).slice(1)) {
    const [line = 0, column = 1] = /^(\d+):(\d+)/.exec(frame)?.slice(1).map(Number) ?? [];
    if (line < 1 || column < 1) continue;
    const found = originalPositionFor(tracer, { line, column: column - 1 });
    if (found.source === null) continue;
    const text = sourceContentFor(tracer, found.source)?.split('\n')[found.line - 1] ?? '';
    return { file: found.source, line: found.line, column: found.column + 1, text };
  }
  return undefined;
}
