/** A starter states its task in the `//` lines at its top. This gives them, with no last line end. */
export function taskCommentOf(starter: string): string {
  return /^(?:\/\/(?: .*)?\n)+/.exec(starter)?.[0].slice(0, -1) ?? '';
}
