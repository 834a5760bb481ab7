import type { Info } from '../contract.ts';
import { Env } from '../env.ts';
import { Box } from '../spaces/box.ts';
import { Discrete } from '../spaces/discrete.ts';

// In metres, kilograms, seconds and radians.
const GRAVITY = 9.8;
const POLE_MASS = 0.1;
const TOTAL_MASS = POLE_MASS + 1;
const HALF_POLE = 0.5;
const POLE_MOMENT = POLE_MASS * HALF_POLE;
const PUSH = 10;
const TICK = 0.02;
const MAX_ANGLE = (12 * 2 * Math.PI) / 360;
const MAX_DISTANCE = 2.4;

// Twice the limits, so that the step which crosses one is still a valid observation.
const HIGH = [MAX_DISTANCE * 2, Infinity, MAX_ANGLE * 2, Infinity];

/**
 * Actions: 0 push left, 1 push right. Observation: `state`, rounded to float32. Rewards: 1 a step,
 * the last one included. Start: each part within 0.05 of 0, or between the options `low` and
 * `high`. End: the pole leaning over 12 degrees, or the cart 2.4 from the centre, terminates.
 */
export class CartPole extends Env<Float32Array, number> {
  readonly actionSpace: Discrete = new Discrete(2);
  readonly observationSpace: Box = new Box({ low: HIGH.map((x) => -x), high: HIGH });
  state: readonly [x: number, speed: number, angle: number, spin: number] = [0, 0, 0, 0];
  private stepsDown = 0;

  protected resetState({ low = -0.05, high = 0.05 }: Info): void {
    const draw = (): number => this.rng.uniform(low as number, high as number);
    this.state = [draw(), draw(), draw(), draw()];
    this.stepsDown = 0;
  }

  protected updateState(action: number): void {
    const [x, speed, angle, spin] = this.state;
    const sin = Math.sin(angle);
    const cos = Math.cos(angle);

    // Rounding depends on the order of operations, so these are grouped as Gymnasium groups them.
    const thrust = ((action === 1 ? PUSH : -PUSH) + POLE_MOMENT * (spin * spin) * sin) / TOTAL_MASS;
    const inertia = HALF_POLE * (4 / 3 - (POLE_MASS * (cos * cos)) / TOTAL_MASS);
    const spinRate = (GRAVITY * sin - cos * thrust) / inertia;
    const speedRate = thrust - (POLE_MOMENT * spinRate * cos) / TOTAL_MASS;

    this.state = [
      x + TICK * speed,
      speed + TICK * speedRate,
      angle + TICK * spin,
      spin + TICK * spinRate,
    ];
    if (this.isTerminal()) this.stepsDown += 1;
  }

  protected computeReward(): number {
    return this.isTerminal() && this.stepsDown > 1 ? 0 : 1;
  }

  protected isTerminal(): boolean {
    const [x, , angle] = this.state;
    return Math.abs(x) > MAX_DISTANCE || Math.abs(angle) > MAX_ANGLE;
  }

  protected observe(): Float32Array {
    return new Float32Array(this.state);
  }

  protected override draw(): string {
    const [x, , angle] = this.state;
    const column = Math.round(20 * (1 + Math.min(Math.max(x / MAX_DISTANCE, -1), 1)));
    const pole = Math.abs(angle) < MAX_ANGLE / 4 ? '|' : angle > 0 ? '/' : '\\';
    const track = `${'_'.repeat(column)}#${'_'.repeat(40 - column)}`;
    return `${' '.repeat(column)}${pole} ${((angle * 180) / Math.PI).toFixed(1)}°\n${track}`;
  }
}
