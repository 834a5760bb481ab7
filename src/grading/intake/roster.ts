import { inOrder } from '../grades.ts';
import { canvasLabels, type Label, moodleLabel } from './names.ts';
import type { Upload } from './submission.ts';
import { type Item, isZip, OTHER_ARCHIVE } from './tree.ts';

export type Layout = 'canvas' | 'moodle' | 'plain';

export interface Student {
  readonly id: string;
  readonly name: string;
  readonly late: boolean;
  readonly uploads: readonly Upload[];
}

export interface Roster {
  readonly layout: Layout;
  /** In order of name. */
  readonly students: readonly Student[];
  /** What belongs to no student, a sentence each. */
  readonly warnings: readonly string[];
}

/** Outside an LMS, a student is a folder or an archive. A link gets a row too, with its reason. */
export const couldBeStudent = (item: Item): boolean =>
  item.kind === 'folder' ||
  isZip(item) ||
  OTHER_ARCHIVE.test(item.name) ||
  (item.kind === 'refused' && !item.name.includes('/'));

/** Who handed in what, from the entries at the top of a download. */
export function rosterOf(items: readonly Item[]): Roster {
  const { layout, labels } = labelsOf(items);
  const students = new Map<string, Student & { uploads: Upload[] }>();
  const warnings: string[] = [];

  items.forEach((item, index) => {
    const label = labels[index] ?? plainLabel(item);
    if (label === undefined) {
      const why = item.kind === 'refused' ? item.why : "is not a student's folder or zip";
      warnings.push(`${item.name} ${why}, and was left out.`);
      return;
    }
    const { id, name, late, file, attachment } = label;
    const before = students.get(id) ?? { id, name, late, uploads: [] };
    before.uploads.push({ item: { ...item, name: file }, newness: attachment });
    students.set(id, { ...before, late: late || before.late });
  });

  return { layout, students: inOrder([...students.values()]), warnings };
}

function labelsOf(items: readonly Item[]): { layout: Layout; labels: (Label | undefined)[] } {
  const isEntry = ({ name }: Item): boolean => !name.includes('/');
  const moodle = items.map((item) => (isEntry(item) ? moodleLabel(item.name) : undefined));
  const canvas = canvasLabels(
    items.map((item) => (item.kind !== 'folder' && isEntry(item) ? item.name : '')),
  );
  const labels = canvas.filter((label) => label !== undefined);
  // Students name their own files, so it takes more than one name to decide the layout.
  if (moodle.filter(Boolean).length >= Math.max(1, labels.length))
    return { layout: 'moodle', labels: moodle };

  // One `team_1_2_final.zip` does not make a class a Canvas download. Most entries must agree.
  const others = items.filter((item, index) => !canvas[index] && couldBeStudent(item));
  // Nor do `ann_2026_10_hw.zip` and `bob_2026_10_hw.zip`: in Canvas, no two people have one id.
  const people = new Set(labels.map(({ id, name }) => `${name}_${id}`)).size;
  const isCanvas =
    labels.length > others.length && new Set(labels.map(({ id }) => id)).size > people / 2;
  return isCanvas ? { layout: 'canvas', labels: canvas } : { layout: 'plain', labels: [] };
}

function plainLabel(item: Item): Label | undefined {
  if (!couldBeStudent(item)) return undefined;
  const isFolder = item.kind === 'folder';
  const id = isFolder ? item.name : item.name.replace(/\.zip$/i, '').replace(OTHER_ARCHIVE, '');
  return { id, name: id, late: false, file: isFolder ? '' : item.name, attachment: 0 };
}
