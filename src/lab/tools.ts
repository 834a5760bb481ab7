import type { FileTree } from '../host/file-tree.ts';
import { resolveSafePath } from '../host/safe-path.ts';
import { standardTools } from '../loop/allowlist.ts';
import { readResult } from '../loop/read-result.ts';
import { hashContent, hashSnapshot, type Snapshot } from '../loop/snapshot.ts';
import { type TestToolOptions, testTool } from '../loop/test-tool.ts';
import { defineTool, type Tool, toolbox } from '../loop/toolbox.ts';
import { denied, type Tools } from '../loop/tools.ts';
import { decodeText } from '../text/decode.ts';
import { PROTECTED_FILES, STARTING_FILES, TEST_COMMAND } from './task.ts';

export const LARGEST_WRITE_BYTES = 65_536;

/** `read_file` and `replace_file`. A read gives at most `readLimit` characters. */
export function fileTools(workspace: FileTree, readLimit = LARGEST_WRITE_BYTES): Tool[] {
  const read = defineTool({
    ...standardTools.read_file,
    async execute({ path }) {
      const place = await resolveSafePath(workspace, path);
      if ('refusal' in place) return place.refusal;
      const text = place.exists ? decodeText(await workspace.read(place.path)) : undefined;
      return readResult(text, readLimit);
    },
  });

  const replace = defineTool({
    ...standardTools.replace_file,
    async execute({ path, content }) {
      const place = await resolveSafePath(workspace, path);
      if ('refusal' in place) return place.refusal;
      const bytes = new TextEncoder().encode(content);
      if (bytes.length > LARGEST_WRITE_BYTES) {
        return denied(
          'too_large',
          `That is ${bytes.length} bytes; the limit is ${LARGEST_WRITE_BYTES}.`,
        );
      }
      await workspace.write(place.path, bytes);
      return { status: 'ok', bytes: bytes.length };
    },
  });

  return [read, replace];
}

export interface LabToolOptions {
  /** What runs the checks, and its name and version. */
  readonly runChecks: TestToolOptions['runChecks'];
  readonly runtime: string;
  readonly readLimit?: number | undefined;
}

/** Puts the starting files in an empty workspace, and gives the three tools that act on it. */
export async function setUpLab(workspace: FileTree, options: LabToolOptions): Promise<Tools> {
  const { runChecks, runtime, readLimit } = options;
  for (const [path, content] of Object.entries(STARTING_FILES)) {
    await workspace.write([path], new TextEncoder().encode(content));
  }
  const snapshot = async (): Promise<Snapshot> => ({
    files: await workspace.files(),
    testCommand: TEST_COMMAND,
    runtime,
  });

  return toolbox([...fileTools(workspace, readLimit), testTool({ snapshot, runChecks })], {
    digest: async () => hashSnapshot(await snapshot()),
    // The tools do let a policy write to these. It is the acceptor that refuses the result.
    async protectedFiles() {
      const files = [...(await workspace.files())].filter(([path]) =>
        PROTECTED_FILES.includes(path),
      );
      return Object.fromEntries(files.map(([path, content]) => [path, hashContent(content)]));
    },
  });
}
