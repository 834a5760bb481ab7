export const right = {
  'asks who pays, and throws a plain Error': `
    export function shippingFee(total, member) {
      if (total >= 0) return !member && total < 100 ? 10 : 0;
      throw new Error('no');
    }`,
};

export const wrong = {
  'misses the boundary': [['total >= 100', 'total > 100']],
  'rounds the total': [['total >= 100', 'Math.round(total) >= 100']],
  'refuses a total of 0': [['total < 0', 'total <= 0']],
  'lets members through first': [['total < 0', '!member && total < 0']],
  'refuses everything': [['total < 0', 'true']],
};

export const tuned = [['total < 0', 'total <= -1 || total === -0.01']];
