export const right = {
  'with a replacer for JSON.stringify': `
    const NAMES = ['api_key', 'authorization', 'password', 'token'];
    export const redact = (value, secrets) =>
      JSON.parse(JSON.stringify(value, (name, item) => {
        if (name === 'reasoning') return undefined;
        if (NAMES.includes(name.toLowerCase())) return '[redacted]';
        if (typeof item !== 'string') return item;
        item = item.replace(/(?<!\\w)sk-[A-Za-z0-9_-]{16,}/g, '[redacted]');
        for (const secret of secrets.sort((a, b) => a.length - b.length).toReversed())
          if (secret) item = item.split(secret).join('[redacted]');
        return item;
      }));`,
};

export const wrong = {
  'sorts the secrets by the alphabet': [
    ['sort((a, b) => b.length - a.length)', 'sort().reverse()'],
  ],
  'ends a key at a word boundary': [['{16,}/g', '{16,}\\b/g']],
  'finds keys in any letter case': [['{16,}/g', '{16,}/gi']],
  'ignores short secrets': [["secret !== ''", 'secret.length > 3']],
  'replaces only the first occurrence': [['rest.replaceAll(', 'rest.replace(']],
  'takes the secrets in the order given': [['.sort((a, b) => b.length - a.length)', '']],
  'makes a pattern of a secret': [['replaceAll(secret,', "replaceAll(new RegExp(secret, 'g'),"]],
  'finds a key in the middle of a word': [['/\\bsk-', '/sk-']],
  'hides every field with token in its name': [
    ['/^(api_key', '/(api_key'],
    [')$/i', ')/i'],
  ],
  'does not look inside arrays': [['value.map((item) => redact(item, secrets))', 'value']],
  'changes the data in place': [
    ['return Object.fromEntries(', 'delete value.reasoning;\n  return Object.fromEntries('],
  ],
  'hides every string': [['return redactText(value, secrets)', 'return REDACTED']],
};

export const tuned = [["secrets.filter((secret) => secret !== '')", "['fake-pass']"]];
