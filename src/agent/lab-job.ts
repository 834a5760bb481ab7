import { partsOf } from '../host/safe-path.ts';
import { openLab } from '../lab/open-lab.ts';
import { PROTECTED_FILES, SOURCE_FILE, STARTING_FILES } from '../lab/task.ts';
import type { Tools } from '../loop/tools.ts';
import { diffOf } from './diff.ts';
import type { Job } from './job.ts';

export const LAB_TASK: string = `Fix ${SOURCE_FILE}, so that its checks pass.`;

/** The repair lab, in memory. What the model writes there runs only in the sandbox. */
export async function labJob(): Promise<Job> {
  const lab = await openLab({ inMemory: true });
  const written = new Map<string, string>();
  const tools: Tools = {
    ...lab.tools,
    async execute(name, args, context) {
      const result = await lab.tools.execute(name, args, context);
      if (name === 'replace_file' && result.status === 'ok') {
        const { path, content } = args as { path: string; content: string };
        written.set(partsOf(path).join('/'), content);
      }
      return result;
    },
  };
  const starting = new Map(Object.entries(STARTING_FILES));

  return {
    tools,
    requiredChecks: lab.requiredChecks,
    briefing: `The code is in ${SOURCE_FILE}. These are protected: ${PROTECTED_FILES.join(', ')}.`,
    notices: ['There is no --workspace, so this is the repair lab. No file of yours is touched.'],
    secrets: [],
    async close(clean) {
      await lab.close();
      const diffs = [...written].map(([path, content]) => {
        const was = starting.get(path);
        if (was === content) return '';
        const before = was === undefined ? null : Buffer.from(was);
        return diffOf(path, before, Buffer.from(content), clean);
      });
      return diffs.join('');
    },
  };
}
