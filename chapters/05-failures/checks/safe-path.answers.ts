export const right = {
  'walks the parts': String.raw`
    export function safePath(given) {
      const parts = given.replaceAll('\\', '/').split('/');
      if (parts.length > 1 && parts[0] === '') return { status: 'denied' };
      let path = '';
      for (const part of parts) {
        if (part === '..') return { status: 'denied' };
        if (part && part !== '.') path += (path && '/') + part;
      }
      if (/^[A-Za-z]:/.test(path)) return { status: 'denied' };
      return path ? { path, status: 'ok' } : { status: 'error' };
    }`,
};

const GOES_UP = "parts.includes('..')";

export const wrong = {
  'searches the text for two dots': [[GOES_UP, "given.includes('..')"]],
  'looks only at the first part': [[GOES_UP, "parts[0] === '..'"]],
  'splits only at /': [[String.raw`split(/[/\\]/)`, "split('/')"]],
  'looks for a drive before tidying': [["parts[0] ?? ''", 'given']],
  'drops every name that starts with a dot': [
    ["part !== '.'", "(part === '..' || part[0] !== '.')"],
  ],
  'refuses everything': [[GOES_UP, 'true']],
};

export const tuned = [[GOES_UP, String.raw`/(^|\/)\.\.[/\\]/.test(given)`]];
