export const right = {
  'one function, with a queue of one': `
    export function repair(lab, maxSteps) {
      const trace = [];
      let next = { name: 'read', path: 'pricing.ts' };
      let passed = false;
      while (trace.length < maxSteps) {
        const decision = next, step = trace.length + 1, result = { call_id: 'call-' + step };
        if (decision.name === 'final') return { status: passed ? 'success' : 'rejected', trace: [...trace, { step, decision }] };
        trace.push({ step, decision, result });
        next = { name: 'final' };
        if (decision.name === 'test') result.passed = passed = lab.test();
        if (decision.name === 'write') { lab.write(decision.path, decision.content); next = { name: 'test' }; }
        if (decision.name === 'find' && (result.found = lab.find())) next = { name: 'read', path: result.found };
        if (decision.name === 'read') {
          const { text, size } = lab.read(decision.path);
          const whole = text.length === size;
          Object.assign(result, { size, content: text, state: whole ? (size ? 'complete' : 'empty') : size ? 'cut_off' : 'missing' });
          next = whole ? { name: 'write', path: decision.path, content: lab.patch(text) } : size ? { ...decision } : { name: 'find' };
        }
      }
      return { status: 'budget_exhausted', trace };
    }`,
};

const STATE = 'state: stateOf(text, size)';
const READ = 'const { text, size } = lab.read(call.path);';
const AGAIN = "if (result.state === 'cut_off') return decision;";

export const wrong = {
  'only adds a warning line': [[STATE, "warning: text ? undefined : 'The file may be empty.'"]],
  'names the states, and writes anyway': [[AGAIN, '']],
  'takes an empty file for a missing one': [['size === null', '!size']],
  'takes half a file for the whole': [['text.length < size', "text === ''"]],
  'gives up instead of reading again': [['return decision;', "return { name: 'final' };"]],
  'goes back to the wrong path': [
    ['return decision;', "return { name: 'read', path: 'pricing.ts' };"],
  ],
  'leaves the id off the new results': [
    ['{ call_id, state', "{ call_id: text ? call_id : '', state"],
  ],
  'reads again off the record': [
    [
      READ,
      'let { text, size } = lab.read(call.path); while (text.length < size) ({ text } = lab.read(call.path));',
    ],
  ],
  'loses the trace at exhaustion': [["'budget_exhausted', trace", "'budget_exhausted', trace: []"]],
  'never writes': [[AGAIN, "return { name: 'final' };"]],
};

export const tuned = [['path: result.found', "path: 'src/pricing.ts'"]];
