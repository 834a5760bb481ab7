/** The median time of `runs` runs, after a third as many again to warm up. */
export async function medianMs(runs: number, work: () => unknown): Promise<number> {
  const times: number[] = [];
  for (let index = -Math.ceil(runs / 3); index < runs; index++) {
    const start = performance.now();
    await work();
    if (index >= 0) times.push(performance.now() - start);
  }
  return times.sort((a, b) => a - b)[Math.floor(runs / 2)] ?? Number.NaN;
}
