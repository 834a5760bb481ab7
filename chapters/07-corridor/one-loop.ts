import { Corridor } from 'looplab/gym';
import { RepairEnv } from 'looplab/lab';

// #region loop
async function play(name: string, env: Corridor | RepairEnv, script: number[]): Promise<void> {
  const rewards: number[] = [];
  await env.reset();
  for (const action of script) {
    const [_observation, reward, terminated, truncated] = await env.step(action);
    rewards.push(reward);
    if (terminated || truncated) break;
  }
  const total = rewards.reduce((sum, reward) => sum + reward, 0);
  console.log(`${name}: rewards ${rewards.join(' ')}, return ${total.toFixed(1)}`);
}

await play('corridor', new Corridor(), Array(9).fill(1));
await play('repair lab', new RepairEnv(), [0, 1, 3, 4]); // read, patch, test, final
// #endregion
