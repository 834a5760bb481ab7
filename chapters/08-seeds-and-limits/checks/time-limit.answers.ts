export const right = {
  'extends Wrapper, and counts down': `
    import { Wrapper } from 'looplab/gym';
    export class TimeLimit extends Wrapper {
      constructor(env, maxSteps) { super(env); this.maxSteps = maxSteps; }
      reset(args = {}) { this.left = this.maxSteps; return super.reset({ ...args }); }
      step(action) {
        const result = super.step(action);
        if (--this.left === 0) result[3] = true;
        return result;
      }
    }`,
};

const FLAGS = 'terminated, truncated || isOutOfTime';

export const wrong = {
  'keeps one count for all wrappers': [
    ['export class', 'let elapsed = 0;\nexport class'],
    ['this.elapsed = 0', 'elapsed = 0'],
    ['this.elapsed += 1', 'elapsed += 1'],
    ['this.elapsed >=', 'elapsed >='],
  ],
  'is one step late': [['elapsed >= this', 'elapsed > this']],
  'terminates at the limit': [[FLAGS, 'terminated || isOutOfTime, truncated || isOutOfTime']],
  'lets the goal hide the limit': [
    [FLAGS, 'terminated, truncated || (isOutOfTime && !terminated)'],
  ],
  'lets the limit hide the goal': [[FLAGS, 'terminated && !isOutOfTime, truncated || isOutOfTime']],
  'drops an inner truncation': [[FLAGS, 'terminated, isOutOfTime']],
  'drops the seed': [['env.reset(args)', 'env.reset()']],
  'starts again only after an end': [
    ['this.elapsed = 0;', ''],
    ['// Only the task', 'if (terminated || truncated || isOutOfTime) this.elapsed = 0; //'],
  ],
};

export const tuned = [['>= this.maxSteps', '>= Math.min(this.maxSteps, 3)']];
