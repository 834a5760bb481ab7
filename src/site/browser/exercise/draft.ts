import { taskCommentOf } from '../../task-comment.ts';
import { keep, onChange, recall, replace } from '../store.ts';
import { type Editor, openEditor } from './editor.ts';

/** An exercise's file: the editor, kept in step with the browser's storage. */
export class Draft {
  readonly editor: Editor;
  /** False while the editor holds something that the browser would not store. */
  isSaved = true;
  readonly #path: string;
  readonly #starter: string;

  constructor(path: string, starter: string, changed: () => void) {
    this.#path = path;
    this.#starter = starter;
    this.editor = openEditor(recall(path).text ?? starter, `Your answer, ${path}`, (text) => {
      this.isSaved = keep(path, { text, verdict: undefined });
      changed();
    });
    this.editor.fold(taskCommentOf(starter));
    // Following another tab at once leaves no old text here to be saved over its work.
    onChange(() => {
      const { text } = recall(path);
      if (this.isSaved && text !== undefined && text !== this.editor.text()) this.#show(text);
      changed();
    });
    addEventListener('beforeunload', (event) => this.isSaved || event.preventDefault());
  }

  get isStarter(): boolean {
    return this.editor.text() === this.#starter;
  }

  /** Gives false, and changes nothing, if no copy of the present text could be kept. */
  replaceWith(text: string, why: string): boolean {
    if (!replace(this.#path, text, this.isStarter ? undefined : this.editor.text(), why))
      return false;
    this.isSaved = true;
    this.#show(text);
    return true;
  }

  reset(): boolean {
    return this.replaceWith(this.#starter, 'Before a reset');
  }

  #show(text: string): void {
    this.editor.show(text);
    this.editor.fold(taskCommentOf(this.#starter));
  }
}
