export const REDACTED = '[redacted]';

const SECRET_NAME = '(?:api[_-]?key|access[_-]?key|private[_-]?key|secret|token|passw(?:or)?d)';
export const SECRET_FIELD = new RegExp(
  `(?:${SECRET_NAME}|secret[_-]?key|authorization|cookie)$`,
  'i',
);

/** Credentials that can be told by their look. */
const KNOWN_SHAPES = new RegExp(
  [
    // A key whose end was cut off is still a secret, so the end of the text closes it too.
    /-----BEGIN [A-Z ]{0,30}PRIVATE KEY-----[\s\S]*?(?:-----END [A-Z ]{0,30}PRIVATE KEY-----|$)/,
    /\b[sr]k[-_][\w-]{16,}/,
    /\b(?:gh[pousr]_|github_pat_|glpat-|npm_|hf_|gsk_|xai-|pplx-|nvapi-|xox[abprs]-|AIza)(?=[\w-]{0,40}\d)[\w-]{20,}/,
    /\b(?:AKIA|ASIA)[A-Z0-9]{16}\b/,
    /(?<![\w-])eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'g',
);

/** Credentials that can be told by what stands before them. That label is kept. */
const LABELLED = [
  /(\b(?:Bearer|Authorization: Basic) +)[\w.~+/=-]{8,}/gi,
  /(:\/\/[^\s:/@]{0,200}:)[^\s/@]{1,200}(?=@)/g,
  new RegExp(
    `(${SECRET_NAME}(?:[_-]?key)?["']?[ \\t]{0,8}[:=][ \\t]{0,8})` +
      `(?:"[^"\\n]{1,500}"|'[^'\\n]{1,500}'|[^\\s"',;&]{6,})`,
    'gi',
  ),
  // These words mean a secret only as .env files and `env` write them: in capitals, with no spaces.
  /((?:_(?:KEY|PASS|PASSPHRASE|PWD|PAT|CREDENTIALS)|SECRET_[A-Z_]{1,40})=["']?)[^\s"',;&]{8,}/g,
];

// Most text holds no secret, and one search finds that out sooner than five.
const ANY_PATTERN = new RegExp(
  [KNOWN_SHAPES, ...LABELLED].map(({ source }) => source).join('|'),
  'i',
);

/**
 * Makes a function that copies plain data without its secrets: the `known` ones wherever they
 * stand, text that looks like a credential, and text in a field that is named like one.
 */
export function redact(known: readonly string[]): <T>(value: T) => T {
  // Longest first, or a secret that contains another would be left half visible.
  const literals = known.filter((secret) => secret !== '').sort((a, b) => b.length - a.length);

  function inText(text: string): string {
    let clean = text;
    for (const secret of literals) clean = clean.replaceAll(secret, REDACTED);
    if (!ANY_PATTERN.test(clean)) return clean;
    clean = clean.replace(KNOWN_SHAPES, REDACTED);
    for (const pattern of LABELLED) clean = clean.replace(pattern, `$1${REDACTED}`);
    return clean;
  }

  function inValue(value: unknown, isSecret = false): unknown {
    if (typeof value === 'string') return isSecret ? REDACTED : inText(value);
    if (typeof value !== 'object' || value === null) return value;
    if (Array.isArray(value)) return value.map((item) => inValue(item, isSecret));

    const fields: Record<string, unknown> = { ...value };
    for (const key of Object.keys(fields)) {
      const item = inValue(fields[key], isSecret || SECRET_FIELD.test(key));
      const cleanKey = inText(key);
      if (cleanKey !== key) delete fields[key];
      fields[cleanKey] = item;
    }
    return fields;
  }

  return <T>(value: T): T => inValue(value) as T;
}
