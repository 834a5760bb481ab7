const WHOLE = 'JSON.stringify([listing, testCommand, runtime])';

export const right = {
  'hashes each part, so that all have one length': `
    import { hashContent as h } from 'looplab/loop';
    export function digest({ files, testCommand, runtime }) {
      const lines = files.map((file) => h(file.path) + h(file.content)).sort();
      return h(h(testCommand) + h(runtime) + lines.join(''));
    }`,
};

export const wrong = {
  'joins the parts with two colons': [['[path, content])', "path + '::' + content)"]],
  'does not sort': [['sorted.map', 'files.map']],
  'sorts with localeCompare': [['(a.path < b.path ? -1 : 1)', 'a.path.localeCompare(b.path)']],
  'leaves out the paths': [['[path, content]', '[content]']],
  'leaves out the runtime': [[WHOLE, 'JSON.stringify([listing, testCommand])']],
  'joins with a character that looks safe': [
    [WHOLE, "[...listing.flat(), testCommand, runtime].join('\\0')"],
  ],
  'joins files as path:content lines': [
    ['[path, content]);', "path + ':' + content).join('\\n');"],
  ],
  'is a new hash every time': [[WHOLE, 'String(Math.random())']],
};

export const tuned = [
  ['sorted.map', 'sorted.filter(({ path }) => /pricing|checks/.test(path)).map'],
];
