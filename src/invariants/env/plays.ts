import { isStuck, type Play, type Script, type Transcript } from './script.ts';

/** The plays of one run. Experiments overlap, so each different script is played only once. */
export class Plays {
  /** Whether one never returned. Nothing more is played then: each hang has to be waited out. */
  stuck = false;
  readonly #play: Play;
  readonly #played = new Map<string, Transcript>();

  constructor(play: Play) {
    this.#play = play;
  }

  readonly play: Play = async (script) => {
    const key = keyOf(script);
    const played =
      this.#played.get(key) ?? (this.stuck ? { script, calls: [] } : await this.#play(script));
    this.#played.set(key, played);
    this.stuck ||= isStuck(played);
    return played;
  };

  get firstFailure(): Transcript | undefined {
    return [...this.#played.values()].find(({ failure }) => failure);
  }
}

function keyOf({ episodes, chance, neighbour, probe }: Script): string {
  return JSON.stringify([
    chance,
    neighbour,
    probe,
    episodes.map((one) => [one.seed, one.form, one.actions]),
  ]);
}
