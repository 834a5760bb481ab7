// Check a path that a policy gave. Both / and \ separate its parts. The first rule that applies wins:
//
//   'denied'  it is absolute: it starts with a separator, or with one letter (a-z, A-Z) and a colon
//   'denied'  it would come out absolute once it is tidied, as './C:/secret' would
//   'denied'  one of its parts is exactly '..', even if the path would end up inside again
//   'error'   it names no file: nothing is left once the empty parts and the '.' parts are dropped
//   'ok'      `path` is the parts that are left, joined by '/'
//
//   './src//a.ts'    ->  { status: 'ok', path: 'src/a.ts' }
//   '../secret.txt'  ->  { status: 'denied' }
//
// Any other name is fine, and stays exactly as it is.

export type Checked = { status: 'ok'; path: string } | { status: 'denied' | 'error' };

export function safePath(given: string): Checked {
  // TODO: this stops '../secret.txt', and little else.
  if (given.startsWith('../') || given.startsWith('/')) return { status: 'denied' };
  return { status: 'ok', path: given };
}
