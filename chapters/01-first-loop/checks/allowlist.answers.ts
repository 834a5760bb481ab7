const OWN = 'Object.hasOwn(tools, name)';

export const right = {
  'copies the tools into a Map': [
    [`${OWN} ? tools[name] : undefined`, 'new Map(Object.entries(tools)).get(name)'],
  ],
};

export const wrong = {
  'takes whatever is thrown for an Error': [
    ['catch {', 'catch (error) { console.log(error.message.trim());'],
  ],
  'takes an empty output for a failure': [
    [
      "return { status: 'ok', output: tool(args) };",
      "const output = tool(args); if (!output) throw 0; return { status: 'ok', output };",
    ],
  ],
  'asks with `in`': [[OWN, 'name in tools']],
  'asks whether it is a function': [[OWN, "typeof tools[name] === 'function'"]],
  'forbids every inherited name, listed or not': [[OWN, '!(name in Object.prototype)']],
  'calls a method that a tool can replace': [[OWN, 'tools.hasOwnProperty(name)']],
  'refuses everything': [[OWN, 'false']],
};

export const tuned = [[OWN, `${OWN} || !['constructor', '__proto__', 'toString'].includes(name)`]];
