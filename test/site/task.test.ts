import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { loadCourse } from '../../src/course/course.ts';
import { taskProse } from '../../src/site/pages/task.ts';
import { taskCommentOf } from '../../src/site/task-comment.ts';

const proseOf = (text) =>
  taskProse(text.replace(/^/gm, '// ')).markup.replace(/^<div.*?>|<\/div>$/g, '');

it.each([
  ['One\ntwo.\n\nUse `a_b` and \\_.', '<p>One two.</p><p>Use <code>a_b</code> and \\_.</p>'],
  ['<b>`<i>`', '<p>&#60;b&#62;<code>&#60;i&#62;</code></p>'],
  ['So:\n- one\n  more\n- two', '<p>So:</p><ul><li>one more</li><li>two</li></ul>'],
  [
    '2. One.\n   a: long\n      line\n   Then.',
    '<ol start="2"><li>One.<br>a: long line<br>Then.</li></ol>',
  ],
  [
    'a  one\n   more\nb  two',
    '<table><tr><td>a</td><td>one more</td></tr><tr><td>b</td><td>two</td></tr></table>',
  ],
  ['  f(1)  ->  2', '<pre>f(1)  -&#62;  2</pre>'],
  ['  if (a)\n    b();', '<pre>if (a)\n  b();</pre>'],
])('sets %j', (text, markup) => expect(proseOf(text)).toBe(markup));

it.each([
  ['// One.\n//\n// Two.\n\n// Not this.\n', '// One.\n//\n// Two.'],
  ['export {};\n// Nor this.\n', ''],
  ['/// <reference types="node" />\n', ''],
])('finds the task in %j', (starter, task) => expect(taskCommentOf(starter)).toBe(task));

it('keeps every word of every task of ours, in order', async () => {
  for (const { id, files } of (await loadCourse()).exercises) {
    const comment = taskCommentOf(readFileSync(files.starter, 'utf8'));
    const shown = taskProse(comment)
      .markup.replace(/<.*?>/g, '')
      .replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code));
    const written = comment.replace(/^\/\/ ?(- |\d\. )?|`/gm, '');
    expect(shown.length, id).toBeGreaterThan(100);
    expect(shown.replace(/\s/g, ''), id).toBe(written.replace(/\s/g, ''));
  }
});
