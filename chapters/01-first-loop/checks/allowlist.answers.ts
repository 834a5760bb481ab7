const OWN = 'Object.hasOwn(tools, name)';

export const right = {
  'copies the tools into a Map': [
    [`${OWN} ? tools[name] : undefined`, 'new Map(Object.entries(tools)).get(name)'],
  ],
};

export const wrong = {
  'asks with `in`': [[OWN, 'name in tools']],
  'asks whether it is a function': [[OWN, "typeof tools[name] === 'function'"]],
  'forbids every inherited name, listed or not': [[OWN, '!(name in Object.prototype)']],
  'calls a method that a tool can replace': [[OWN, 'tools.hasOwnProperty(name)']],
  'refuses everything': [[OWN, 'false']],
};

export const tuned = [[OWN, `${OWN} || !['constructor', '__proto__', 'toString'].includes(name)`]];
