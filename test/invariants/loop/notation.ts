/** The fields of a plan besides its parts, as in `[fails=timeout landsAfter=2]`. */
function twists(fields) {
  const listed = Object.entries(fields).map(([name, value]) => `${name}=${value}`);
  return listed.length === 0 ? '' : `[${listed.sort().join(' ')}]`;
}

const callText = ({ tool, write, ...rest }) => `${tool}${write ? `:${write}` : ''}${twists(rest)}`;

export function turnText({ calls, ...rest }) {
  if (calls.length === 0) return `final${twists(rest)}`;
  const called = calls.map(callText).join('+');
  return twists(rest) ? `(${called})${twists(rest)}` : called;
}

export const runText = ({ start, maxSteps, turns, ...rest }) =>
  [`${start}/${maxSteps}${twists(rest)}`, ...turns.map(turnText)].join(' ');

/** A trial on one line: `right/2 test final` starts right, has a budget of 2, and two turns. */
export const trialText = (trial) => trial.map(runText).join('; ');
