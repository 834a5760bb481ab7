import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync } from 'node:fs';

export interface Usage {
  readonly seconds: number;
  /** Of the process and all that it starts. These two come from /proc, and are NaN without it. */
  readonly processorSeconds: number;
  readonly peakMb: number;
}

const TICKS_A_SECOND = 100;

function proc(path: string): string {
  try {
    return readFileSync(`/proc/${path}`, 'utf8');
  } catch {
    return '';
  }
}

/** User and system time: of a process itself from field 11, of its finished children from 13. */
function ticks(pid: string, from: number): number {
  const fields = proc(`${pid}/stat`).split(') ')[1]?.split(' ') ?? [];
  return Number(fields[from] ?? 0) + Number(fields[from + 1] ?? 0);
}

function family(pid: string): string[] {
  try {
    const threads = readdirSync(`/proc/${pid}/task`);
    const children = threads.flatMap(
      (id) => proc(`${pid}/task/${id}/children`).match(/\d+/g) ?? [],
    );
    return [pid, ...children.flatMap(family)];
  } catch {
    return [];
  }
}

/** Runs Node with these arguments, and measures it. Rejects unless it succeeds. */
export async function measure(args: readonly string[], cwd: string): Promise<Usage> {
  const [started, ticksBefore] = [performance.now(), ticks('self', 13)];
  const child = spawn(process.execPath, args, { cwd, stdio: ['ignore', 'ignore', 'inherit'] });
  // Nobody waits for esbuild, so its time is not added to its parent's.
  const compilers = new Map<string, number>();
  let peakKb = 0;
  const sampler = setInterval(() => {
    let kb = 0;
    for (const pid of family(String(child.pid))) {
      const status = proc(`${pid}/status`);
      kb += Number(/VmRSS:\s*(\d+)/.exec(status)?.[1] ?? 0);
      if (/^Name:\s*esbuild/.test(status)) compilers.set(pid, ticks(pid, 11));
    }
    peakKb = Math.max(peakKb, kb);
  }, 100);
  const [code] = await once(child, 'exit');
  clearInterval(sampler);
  if (code !== 0) throw new Error(`node ${args.join(' ')} exited with ${code}`);

  const used = [...compilers.values()].reduce((a, b) => a + b, ticks('self', 13) - ticksBefore);
  const ifKnown = (value: number): number => (existsSync('/proc/self') ? value : Number.NaN);
  return {
    seconds: (performance.now() - started) / 1000,
    processorSeconds: ifKnown(used / TICKS_A_SECOND),
    peakMb: ifKnown(peakKb / 1024),
  };
}
