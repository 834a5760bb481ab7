export function drive(
  learner: { parseDecision(text: string): unknown },
  given: { text: string },
): unknown {
  return learner.parseDecision(given.text);
}
