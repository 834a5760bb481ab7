import { z } from 'zod';
import { partsOf } from '../host/safe-path.ts';
import { defineTool, type Tool } from '../loop/toolbox.ts';
import { toolError } from '../loop/tools.ts';
import type { Folder } from './folder.ts';
import { isPrivate } from './secrets.ts';

const LONGEST_LIST = 500;

export function listTool(folder: Folder): Tool {
  return defineTool({
    name: 'list_files',
    description: 'List the files of the workspace, or those below one of its folders.',
    schema: z.strictObject({ path: z.string().optional() }),
    sideEffects: false,
    async execute({ path = '' }) {
      const prefix = partsOf(path)
        .map((part) => `${part}/`)
        .join('');
      const scan = await folder.scan();
      if (!scan.folders.has(prefix)) return toolError('bad_path', `There is no folder "${path}".`);

      const all = [...scan.files.keys()].filter((one) => one.startsWith(prefix) && !isPrivate(one));
      const files = all.length > LONGEST_LIST ? topLevel(all, prefix).slice(0, LONGEST_LIST) : all;
      return {
        status: 'ok',
        files,
        protected: files.filter(folder.isProtected),
        total: all.length,
        ...(files !== all && { message: 'Too many to show. List one of these folders for more.' }),
      };
    },
  });
}

function topLevel(paths: readonly string[], prefix: string): string[] {
  const tops = paths.map((path) => path.slice(0, path.indexOf('/', prefix.length) + 1) || path);
  return [...new Set(tops)];
}
