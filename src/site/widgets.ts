// A lesson asks for a widget with a comment. The page gets only a card with a button, and the
// widget's code, in browser/widgets, is loaded when that is pressed.
import { existsSync } from 'node:fs';
import { join, posix } from 'node:path';
import { SCENARIOS } from '../lab/scenarios.ts';
import { hashContent } from '../loop/snapshot.ts';
import { type Html, html } from '../text/html.ts';
import { InputError } from '../text/input-error.ts';
import { didYouMean } from '../text/words.ts';
import { SLIPS } from './browser/widgets/slips.ts';
import type { Making } from './making.ts';
import type { Place } from './markdown.ts';

export const WIDGETS = {
  trace: [
    'Trace viewer',
    'Step through a run: each decision, its result, and the hash that it leaves. Then change the acceptor, or open a trace of your own.',
  ],
  policy: [
    'Be the policy',
    'Choose every call and every fault by hand, and try to win a success that you have not earned.',
  ],
  shrink: [
    'Shrinking',
    'Pick a flawed loop, and watch a long random failure shrink to the few steps that matter.',
  ],
  walk: ['Walk the corridor', 'Be the agent, with the arrow keys, and see what each step returns.'],
  train: [
    'Train in the corridor',
    'Watch news of the goal travel back through the table, while the learning curve climbs.',
  ],
  cheat: [
    'Learning to cheat',
    'Train the repair agent under each acceptor, and compare what it is paid with what it mends.',
  ],
} as const;

/** A course's module of flawed loops, and the name of its script in the site. */
export interface Loops {
  readonly module: string;
  readonly script: string;
}

export interface Widget {
  readonly name: keyof typeof WIDGETS;
  readonly argument: string;
  /** For `shrink`. */
  readonly loops?: Loops;
}

/** The card for a marker such as `trace stale`. */
export function widgetIn(marker: string, { file }: Place, making: Making): Html {
  const [, name = '', argument = ''] = /^(\S+) ?(.*)$/.exec(marker) ?? [];
  function requireAmong(noun: string, given: string, known: readonly string[]): void {
    if (known.includes(given)) return;
    const choices = `${didYouMean(given, known)} Choose from ${known.join(', ')}.`;
    throw new InputError(`${file} asks for the ${noun} "${given}", and there is none.${choices}`);
  }
  requireAmong('widget', name, Object.keys(WIDGETS));
  if (name === 'trace' && argument) requireAmong('scenario', argument, Object.keys(SCENARIOS));
  if (name === 'walk' && argument) requireAmong('slip', argument, SLIPS);

  let widget: Widget = { name: name as Widget['name'], argument };
  if (name === 'shrink') {
    const [given = '', first = ''] = argument.split('#');
    const path = posix.join(posix.dirname(file), given);
    const module = join(making.outline.folder, path);
    if (!given || !existsSync(module)) {
      throw new InputError(
        `${file} gives the shrink widget no module of flawed loops. Name a file that exists: <!-- widget: shrink loops.ts -->`,
      );
    }
    const script = `loops-${hashContent(path).slice(0, 8)}`;
    widget = { name, argument: `${script}#${first}`, loops: { module, script } };
  }
  making.widgets.push(widget);
  return widgetCard(widget);
}

export function widgetCard({ name, argument }: Widget, level = 3): Html {
  const [title, about] = WIDGETS[name];
  return html`<div class="widget" data-app="${name}" data-argument="${argument}">
<header><div><p class="title" role="heading" aria-level="${level}">${title}</p><p>${about}</p></div>
<button type="button" class="primary needs-script" data-open aria-label="Open: ${title}">Open</button></header>
<p class="needs-no-script">This needs JavaScript. The lesson reads whole without it.</p>
<div data-stage></div></div>`;
}
