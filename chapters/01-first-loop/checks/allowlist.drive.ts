import type { callTool } from '../../../solutions/01-first-loop/allowlist.ts';
import type { Case } from './allowlist.ts';

export function drive(learner: { callTool: typeof callTool }, given: Case): unknown {
  const ran: unknown[] = [];
  const tool = (name: string) => (args: unknown) => {
    ran.push([name, args]);
    if (given.throws) throw given.odd ? given.odd.value : new Error(`${name} broke down`);
    return given.odd ? String(given.odd.value) : `${name} ran`;
  };
  const tools = Object.fromEntries(given.listed.map((name) => [name, tool(name)]));
  return { result: learner.callTool(tools, given.name, given.args), ran };
}
