import fc from 'fast-check';
import type { z } from 'zod';
import { show } from '../../text/show.ts';
import type { About, Check, Failure, Findings, Part } from '../check.ts';
import type { Guest, GuestReply } from '../sandbox/guest.ts';
import { decode, encode, fingerprint } from '../sandbox/wire.ts';
import { type Implementation, whyInvalid } from './shared.ts';

export interface Bug<Case, Outcome> extends Part {
  readonly points: number;
  /** Shown while this is the first bug that gets through. It should point, not tell. */
  readonly clue: string;
  readonly run: Implementation<Case, Outcome>;
}

export interface SpecifyCheckOptions<Case, Outcome> extends About {
  /** What a case may be. It must bound every size, because the cases run outside the sandbox. */
  readonly valid: z.ZodType<Case>;
  /** How many cases are drawn from the learner's arbitrary. Default: 200. */
  readonly runs?: number;
  /** Implementations that must all be accepted. They should differ wherever the task allows. */
  readonly right: readonly Implementation<NoInfer<Case>, Outcome>[];
  readonly bugs: readonly Bug<NoInfer<Case>, NoInfer<Outcome>>[];
  draw?(given: NoInfer<Case>, outcome: NoInfer<Outcome>): readonly string[];
}

/** One seed everywhere, so that what a learner sees at home is their grade. */
const SEED = 20_260_101;

const VALID: Part = {
  id: 'valid-cases',
  says: 'Every case that you generate is valid.',
  points: 'gate',
};
const FAIR: Part = {
  id: 'accepts-right',
  says: 'Your property holds for every right implementation.',
  points: 'gate',
};

/** A case and an outcome, with everyone who produced that outcome. */
interface Exhibit<Case, Outcome> {
  readonly given: Case;
  readonly outcome: Outcome;
  isRight: boolean;
  readonly bugs: Set<string>;
  answer?: GuestReply;
}

/** The check of a specify exercise, whose file exports `cases` and `holds(case, outcome)`. */
export function specifyCheck<Case, Outcome>(options: SpecifyCheckOptions<Case, Outcome>): Check {
  const { title, hints, lends, valid, right, bugs, runs = 200 } = options;
  type Exhibits = Exhibit<Case, Outcome>[];

  /** Equal outcomes are shown once, so that counting them cannot reveal which one is right. */
  async function exhibitsFor(cases: readonly Case[]): Promise<Exhibits> {
    const exhibits = new Map<string, Exhibits[number]>();
    const implementations = [...right.map((run) => ({ run, id: undefined })), ...bugs];
    for (const given of cases) {
      for (const { run, id } of implementations) {
        const outcome = await run(decode(encode(given)) as Case);
        const key = fingerprint([given, outcome]);
        const exhibit = exhibits.get(key) ?? { given, outcome, isRight: false, bugs: new Set() };
        exhibits.set(key, exhibit);
        if (id === undefined) exhibit.isRight = true;
        else exhibit.bugs.add(id);
      }
    }
    const all = [...exhibits.values()];
    return fc
      .sample(fc.shuffledSubarray(all, { minLength: all.length }), { seed: SEED, numRuns: 1 })
      .flat();
  }

  /** The smallest of these exhibits, laid out for the learner. */
  function smallestOf(exhibits: Exhibits): Failure | undefined {
    const size = ({ given }: Exhibits[number]): number => encode(given).length;
    const [smallest] = exhibits.toSorted((a, b) => size(a) - size(b));
    if (!smallest?.answer) return undefined;
    const { given, outcome, answer } = smallest;
    return {
      input: `case ${show(given)}\noutcome ${show(outcome)}`,
      actual: answer.kind === 'returned' ? show(answer.value) : `holds ${answer.message}`,
      location: answer.kind === 'failed' ? answer.location : undefined,
      drawing: options.draw?.(given, outcome),
      output: answer.output,
    };
  }

  function falseAlarm(exhibits: Exhibits): Failure | undefined {
    const shown = smallestOf(
      exhibits.filter(({ isRight, answer }) => isRight && !returned(answer, true)),
    );
    return shown && { ...shown, expected: 'true, since a right implementation gave this outcome' };
  }

  /** A bug gets through for one of two reasons, and the learner needs to know which half to mend. */
  function whyMissed(clue: string, showing: Exhibits): Failure {
    const crashes = showing.filter(({ answer }) => answer?.kind === 'failed');
    const shown = smallestOf(crashes) ?? smallestOf(showing);
    if (shown === undefined) {
      return {
        note: `None of your cases makes this bug show itself, so look at \`cases\`. ${clue}`,
      };
    }
    const note =
      crashes.length > 0
        ? 'A throw does not count as catching it: `holds` must return false.'
        : `Your cases make this bug show itself, and \`holds\` lets it through. ${clue}`;
    return { ...shown, expected: 'false, since no right implementation gave this outcome', note };
  }

  async function examine(guest: Guest): Promise<Findings> {
    const drawn = await guest.call({ seed: SEED, runs });
    if (drawn.kind === 'failed') {
      const { message, location, output } = drawn;
      return { held: [], failure: { actual: `drawing your cases ${message}`, location, output } };
    }
    const cases: Case[] = [];
    for (const value of Array.isArray(drawn.value) ? drawn.value.slice(0, runs) : []) {
      const parsed = valid.safeParse(value);
      if (!parsed.success)
        return { held: [], failure: { input: show(value), note: whyInvalid(parsed.error) } };
      cases.push(parsed.data);
    }
    if (cases.length === 0) return { held: [], failure: { note: 'No case was generated.' } };

    const exhibits = await exhibitsFor(cases);
    for (const exhibit of exhibits) {
      exhibit.answer = await guest.call({ given: exhibit.given, outcome: exhibit.outcome });
    }
    const alarm = falseAlarm(exhibits);
    if (alarm) return { held: [VALID.id], failure: alarm };

    const showing = (id: string) =>
      exhibits.filter(({ isRight, bugs }) => !isRight && bugs.has(id));
    const caught = bugs.filter(({ id }) =>
      showing(id).some(({ answer }) => returned(answer, false)),
    );
    const missed = bugs.find((bug) => !caught.includes(bug));
    const held = [VALID, FAIR, ...caught].map(({ id }) => id);
    return { held, failure: missed && whyMissed(missed.clue, showing(missed.id)) };
  }

  const parts = [VALID, FAIR, ...bugs];
  return { kind: 'specify', title, hints, lends, exports: ['cases', 'holds'], parts, examine };
}

/** Only `true` accepts and only `false` catches. A throw does neither. */
function returned(answer: GuestReply | undefined, value: boolean): boolean {
  return answer?.kind === 'returned' && answer.value === value;
}
