import type { FileTree } from '../../../../host/file-tree.ts';
import type { Tools } from '../../../../loop/tools.ts';
import type { TraceEntry } from '../../../../loop/trace.ts';
import { decodeText } from '../../../../text/decode.ts';

export interface FileChange {
  readonly path: string;
  /** Unknown in a saved trace that had not read the file. */
  readonly before: string | undefined;
  readonly after: string;
}

/** One entry of a trace, with what the workspace was after it. */
export interface Frame {
  readonly entry: TraceEntry;
  /** A saved trace has it only where a test or a final has just looked. */
  readonly currentHash: string | undefined;
  readonly changes: readonly FileChange[];
}

/** A run, ready to be stepped through. */
export interface RecordedRun {
  readonly about: string;
  readonly startHash: string | undefined;
  readonly budget: number | undefined;
  readonly frames: readonly Frame[];
  readonly status: string;
  readonly reason: string;
  /** Why looplab's own acceptor would have refused a success that another one gave. */
  readonly objection?: string | undefined;
}

/** A workspace at one moment. */
export interface WorkspaceState {
  readonly hash: string;
  readonly files: ReadonlyMap<string, string>;
}

export async function readWorkspace(lab: {
  workspace: FileTree;
  tools: Tools;
}): Promise<WorkspaceState> {
  const files = new Map<string, string>();
  for (const [path, bytes] of await lab.workspace.files()) files.set(path, decodeText(bytes));
  return { hash: await lab.tools.digest(), files };
}

export function changesBetween(before: WorkspaceState, after: WorkspaceState): FileChange[] {
  return [...after.files]
    .filter(([path, text]) => before.files.get(path) !== text)
    .map(([path, text]) => ({ path, before: before.files.get(path) ?? '', after: text }));
}
