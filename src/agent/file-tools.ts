import { readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { diskTree } from '../host/disk-tree.ts';
import { encodeLike } from '../host/encode-like.ts';
import { resolveSafePath } from '../host/safe-path.ts';
import { saveFile } from '../host/save.ts';
import { standardTools } from '../loop/allowlist.ts';
import { readResult } from '../loop/read-result.ts';
import { defineTool, type Tool } from '../loop/toolbox.ts';
import { denied, type ToolResult, toolError } from '../loop/tools.ts';
import { textIn } from '../text/decode.ts';
import { grouped } from '../text/words.ts';
import { type FileState, stateOfBytes } from './file-state.ts';
import { type Folder, realPathIn } from './folder.ts';
import type { UndoJournal } from './journal.ts';
import { isPrivate } from './secrets.ts';

/** The most characters that one read gives, and that one write takes. */
export const LONGEST_TEXT = 100_000;
export const LARGEST_FILE_BYTES = 8 * 2 ** 20;

interface OpenedPath {
  /** Where the path really leads. It differs from what was asked for if a link is on the way. */
  readonly path: string;
  readonly isProtected: boolean;
  readonly file?: {
    readonly bytes: Buffer;
    readonly text: string;
    readonly mode: number;
    readonly mtimeMs: number;
  };
}

/** The way to every file, for reading and for writing. */
async function open(folder: Folder, given: string): Promise<OpenedPath | { refusal: ToolResult }> {
  const refuse = (code: string, why: string) => ({ refusal: denied(code, `"${given}" ${why}`) });
  const place = await resolveSafePath(diskTree(folder.root), given);
  if ('refusal' in place) return place;
  const path = await realPathIn(folder.root, join(folder.root, ...place.path));
  if (!path) return refuse('outside_workspace', 'leads outside the workspace.');

  const names = [place.path.join('/'), path];
  if (names.some(isPrivate)) return refuse('private', 'may hold secrets, so it is closed to you.');
  if ((await Promise.all(names.map(folder.isIgnored))).includes(true)) {
    return refuse('ignored', 'is ignored, so it is no part of the workspace.');
  }
  const isProtected = names.some(folder.isProtected);
  if (!place.exists) return { path, isProtected };

  const { size, mode, mtimeMs } = await stat(join(folder.root, path));
  if (size > LARGEST_FILE_BYTES) {
    return { refusal: toolError('too_large', `"${given}" has ${grouped(size)} bytes: too many.`) };
  }
  const bytes = await readFile(join(folder.root, path));
  const text = textIn(bytes);
  if (text === undefined) return { refusal: toolError('binary', `"${given}" is not a text file.`) };
  return { path, isProtected, file: { bytes, text, mode, mtimeMs } };
}

/**
 * Waits, if need be, until a write would give a file a later second than it has. Python takes a
 * file with the same size and second for unchanged, and would test the old code under the new hash.
 */
async function waitForSecondAfter(mtimeMs: number): Promise<void> {
  // The disk's clock can be a tick behind ours.
  const waitMs = (Math.floor(mtimeMs / 1000) + 1) * 1000 + 20 - Date.now();
  if (waitMs > 0 && waitMs < 1_100) await sleep(waitMs);
}

/** `read_file` and `replace_file`, on a folder that someone cares about. */
export function fileTools(folder: Folder, journal: UndoJournal): Tool[] {
  const lastSeen = new Map<string, FileState>();

  const read = defineTool({
    ...standardTools.read_file,
    async execute({ path }) {
      const opened = await open(folder, path);
      if ('refusal' in opened) return opened.refusal;
      lastSeen.set(opened.path, opened.file ? stateOfBytes(opened.file.bytes) : null);
      const result = readResult(opened.file?.text, LONGEST_TEXT);
      if (result.state !== 'cut_off') return result;
      // Half of a secret would not be recognised, so a word that was cut goes altogether.
      return { ...result, content: result.content.replace(/(?<![\w+/=.-])[\w+/=.-]{1,500}$/, '') };
    },
  });

  const replace = defineTool({
    ...standardTools.replace_file,
    async execute({ path: given, content }) {
      const opened = await open(folder, given);
      if ('refusal' in opened) return opened.refusal;
      const { path, file } = opened;
      if (opened.isProtected) {
        return denied('protected', `"${given}" is protected. Change the code that is tested.`);
      }
      if (file && (file.mode & 0o200) === 0) return denied('read_only', `"${given}" is read-only.`);
      // Nor may a longer file be replaced: the model has never seen its end.
      if (Math.max(content.length, file?.text.length ?? 0) > LONGEST_TEXT) {
        const most = `${grouped(LONGEST_TEXT)} characters`;
        return denied('too_large', `No file of more than ${most} can be written or replaced.`);
      }
      if (file && lastSeen.has(path) && lastSeen.get(path) !== stateOfBytes(file.bytes)) {
        return toolError('stale', `"${given}" has changed since you saw it. Read it again first.`);
      }
      const bytes = file ? encodeLike(file.bytes, content) : Buffer.from(content);
      if (bytes === undefined) {
        return toolError('encoding', `"${given}" is in Windows-1252. Use only its characters.`);
      }

      if (file?.bytes.equals(bytes)) {
        const message =
          'Nothing changed. A write keeps the encoding, byte order mark and line ends.';
        return { status: 'ok', bytes: bytes.length, message };
      }

      if (file) await waitForSecondAfter(file.mtimeMs);
      await journal.beforeWrite(path, stateOfBytes(bytes));
      await saveFile(join(folder.root, path), bytes);
      lastSeen.set(path, stateOfBytes(bytes));
      return { status: 'ok', bytes: bytes.length };
    },
  });

  return [read, replace];
}
