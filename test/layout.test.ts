import { readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { describe, expect, it } from 'vitest';
import { root } from './support/cli.ts';

/** A folder of src may import only from itself, and from the rows below its own. */
const LAYERS = [
  ['cli'],
  ['site'],
  ['grading', 'learner', 'agent'],
  ['course', 'lab', 'model'],
  ['judge'],
  ['invariants'],
  ['loop', 'gym'],
  ['host'],
  ['text', 'launch'],
];

const sources = new Map(
  readdirSync(join(root, 'src'), { recursive: true })
    .map((path) => path.replaceAll('\\', '/'))
    .filter((path) => /\.[jt]s$/.test(path) && !path.startsWith('course/template/'))
    .map((path) => [path, readFileSync(join(root, 'src', path), 'utf8')]),
);

/** By file, the files that it imports: for values or for types, at the top or later. */
function importsIn(texts) {
  const imported = (file, text) =>
    [...text.matchAll(/(?:\bfrom |\bimport[ (]\s*)'(\.[^']+)'/g)]
      .map(([, path]) => posix.join(posix.dirname(file), path))
      .filter((path) => texts.has(path));
  return new Map([...texts].map(([file, text]) => [file, imported(file, text)]));
}

const folderOf = (file) => file.split('/')[0];
const layerOf = (file) => LAYERS.findIndex((row) => row.includes(folderOf(file)));

function wrongWayImports(texts) {
  return [...importsIn(texts)].flatMap(([file, targets]) =>
    targets
      .filter((target) => folderOf(target) !== folderOf(file) && layerOf(target) <= layerOf(file))
      .map((target) => `${file} imports ${target}`),
  );
}

function circles(texts) {
  const imports = importsIn(texts);
  const visited = new Set();
  const visit = (file, trail) => {
    if (trail.includes(file)) return [[...trail.slice(trail.indexOf(file)), file].join(' > ')];
    if (visited.has(file)) return [];
    visited.add(file);
    return imports.get(file).flatMap((next) => visit(next, [...trail, file]));
  };
  return [...texts.keys()].flatMap((file) => visit(file, []));
}

function typesExportedTwice(texts) {
  const names = [...texts.values()].flatMap((text) =>
    [...text.matchAll(/^export (?:abstract )?(?:interface|type|class) (\w+)/gm)].map(
      ([, name]) => name,
    ),
  );
  return names.filter((name, at) => names.indexOf(name) < at);
}

describe('src', () => {
  it('has a layer for each folder', () => {
    expect([...new Set([...sources.keys()].map(folderOf))].sort()).toEqual(LAYERS.flat().sort());
  });

  it('imports in one direction', () => expect(wrongWayImports(sources)).toEqual([]));

  it('has no circle of imports', () => expect(circles(sources)).toEqual([]));

  // Both Outcomes are released: one by looplab/loop, and one by looplab/gym.
  it('gives each exported type its own name', () =>
    expect(typesExportedTwice(sources)).toEqual(['Outcome']));

  it('is all on the map in docs/development.md', () => {
    const map = readFileSync(join(root, 'docs', 'development.md'), 'utf8');
    const listed = [...map.matchAll(/^\| `src\/([^`]+)`/gm)].map(([, folder]) => folder);
    const folders = new Set([...sources.keys()].map(posix.dirname)).add('course/template');
    expect(listed.sort()).toEqual([...folders.add('site/style')].sort());
  });
});

it('notices each of those faults in a flawed layout', () => {
  const flawed = new Map([
    ['loop/a.ts', "import type { B } from '../cli/b.ts';\nexport type B = 1;"],
    ['cli/b.ts', "await import('../loop/a.ts');\nexport interface B {}"],
  ]);
  expect(wrongWayImports(flawed)).toEqual(['loop/a.ts imports cli/b.ts']);
  expect(circles(flawed)).toEqual(['loop/a.ts > cli/b.ts > loop/a.ts']);
  expect(typesExportedTwice(flawed)).toEqual(['B']);
});
