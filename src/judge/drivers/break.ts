// Runs inside the sandbox.

export function drive(answers: Readonly<Record<string, unknown>>, name: string): unknown {
  return answers[name];
}
