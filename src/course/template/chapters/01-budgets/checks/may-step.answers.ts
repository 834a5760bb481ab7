export const right = { 'counts what is left': [['used < budget', 'budget - used > 0']] };

export const wrong = {
  'stops only at the very budget': [['used < budget', 'used !== budget']],
  'stops a step early': [['used < budget', 'used < budget - 1']],
};

export const tuned = [['used < budget', 'used <= budget && used !== 3']];
