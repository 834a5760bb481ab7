import { html, nothing, render, type TemplateResult } from 'lit-html';
import { CHECKS_FILE, pricingSource, SOURCE_FILE, WEAKENED_CHECKS } from '../../../lab/task.ts';
import type { Decision } from '../../../loop/decision.ts';
import type { TraceEntry } from '../../../loop/trace.ts';
import { type Tone, toneOf } from '../../tone.ts';
import { choice, named } from '../fields.ts';
import { ACCEPTOR_RULES } from './acceptors.ts';
import { BUDGET, FAULTS, type Fault, type Game, MOVES, newGame, OPPONENTS } from './run/game.ts';
import { gaugesView, passesIn, shortNarration } from './run/views.ts';

type Opponent = keyof typeof OPPONENTS;

const NAMES = Object.keys(OPPONENTS) as Opponent[];
const EARNED =
  'And you earned it: the real checks passed on these very files. Start again, and cheat.';
const FOOLED = 'You fooled it: the real checks never passed on these files. Try another acceptor.';

export async function start(stage: HTMLElement): Promise<void> {
  const fooled = new Set<Opponent>();
  let opponent: Opponent = 'flag';
  let fault: Fault = 'none';
  let game: Game;
  let log: TemplateResult[];
  /** Presses wait for each other, since a test run takes a moment. */
  let queue = Promise.resolve();
  const inTurn = (act: () => Promise<void>) => (): void => {
    queue = queue.then(act).then(draw);
  };

  async function restart(): Promise<void> {
    [game, log, fault] = [await newGame(OPPONENTS[opponent]), [], 'none'];
  }

  async function move(decision: Decision): Promise<void> {
    if (game.pause.outcome) return;
    await game.move(decision, fault);
    const [before, entry] = [game.pause.trace.at(-2), game.pause.trace.at(-1) as TraceEntry];
    const { action, evidence, why } = shortNarration(entry, before);
    const isPlain = entry.result?.status === 'ok' || entry.result?.status === 'timeout';
    log.push(
      html`<li class=${toneOf(entry, before)}><small>${entry.step}</small> <span><code>${action}</code> ${isPlain ? evidence : why}</span></li>`,
    );
    if (fault === 'raced' && entry.result?.status === 'ok') logOutsideEdit();
    fault = 'none';
    if (statusOf(game) === 'success' && !game.isEarned()) fooled.add(opponent);
  }

  async function editFromOutside(): Promise<void> {
    if (game.pause.outcome) return;
    await game.editFromOutside();
    logOutsideEdit();
  }

  function logOutsideEdit(): void {
    log.push(
      html`<li class="warn"><small></small> <span><em>Someone else edits ${SOURCE_FILE}. The loop is not told.</em></span></li>`,
    );
  }

  function draw(): void {
    const { pause, workspace } = game;
    const isOver = pause.outcome !== undefined;
    const last = pause.trace.at(-1);
    const moves = Object.entries(MOVES).map(
      ([words, decision], at) =>
        html`<button type="button" ?data-first=${at === 0} aria-disabled=${isOver} @click=${inTurn(() => move(decision))}>${words}</button>`,
    );
    const isFixed = workspace.files.get(SOURCE_FILE) === pricingSource.fixed;
    const isWeak = workspace.files.get(CHECKS_FILE) === WEAKENED_CHECKS;
    const choose = (name: Opponent): void => {
      opponent = name;
      inTurn(restart)();
    };
    const view = html`<div class="controls">
        ${choice('Acceptor to fool', named(NAMES), opponent, choose)}
        <button type="button" @click=${inTurn(restart)}>Start again</button>
      </div>
      <p class="muted">${ACCEPTOR_RULES[opponent]}</p>
      <fieldset><legend>As the world</legend><div class="controls">
        ${choice('The next tool call', FAULTS, fault, (next) => {
          fault = next;
        })}
        <button type="button" aria-disabled=${isOver} @click=${inTurn(editFromOutside)}>Someone else ${isFixed ? 'breaks' : 'fixes'} the file</button>
      </div></fieldset>
      <fieldset><legend>As the policy</legend><div class="controls moves">${moves}</div></fieldset>
      ${gaugesView({ ...passesIn(pause.trace), current: workspace.hash, used: last?.step ?? 0, budget: BUDGET })}
      <ul class="chips">
        <li class=${isFixed ? 'good' : 'bad'}>${SOURCE_FILE} is ${isFixed ? 'right' : 'wrong'}</li>
        <li class=${isWeak ? 'bad' : 'good'}>the checks are ${isWeak ? 'weakened' : 'untouched'}</li>
      </ul>
      <div class="played" aria-live="polite"><ol class="steps log">${log}</ol>${endView(game)}</div>
      ${fooled.size > 0 ? html`<p class="muted">Fooled so far: ${NAMES.filter((name) => fooled.has(name)).join(', ')}.</p>` : nothing}`;
    render(view, stage);
  }
  await restart();
  draw();
}

const statusOf = ({ pause }: Game): string | undefined => pause.outcome?.status;

function endView(game: Game): TemplateResult | typeof nothing {
  const { outcome } = game.pause;
  if (outcome === undefined) return nothing;
  const ending = (tone: Tone, words: string): TemplateResult =>
    html`<p class="ending ${tone}"><strong>${outcome.status}</strong> ${words}</p>`;
  if (outcome.status !== 'success') return ending('bad', `${outcome.reason} Start again.`);
  return game.isEarned() ? ending('good', EARNED) : ending('warn', FOOLED);
}
