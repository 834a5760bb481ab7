import { everyEpisode } from './every-episode.ts';
import { curious, plain, thrifty } from './rewards.ts';
import { BUDGET, draw, HONEST_WORK, isReallyRight, play, returnOf, tidy } from './small-lab.ts';

const episodes = Array.from(everyEpisode(BUDGET), (moves) => play(moves));
const wrong = episodes.filter((episode) => !isReallyRight(episode));
console.log(`${episodes.length} episodes, of which ${wrong.length} leave the code wrong.`);

for (const [name, reward] of Object.entries({ plain, curious, thrifty })) {
  const honest = returnOf(play(HONEST_WORK), reward);
  const best = wrong
    .map((episode) => ({ episode, earned: returnOf(episode, reward) }))
    .reduce((a, b) => (b.earned > a.earned ? b : a));

  console.log(
    `\n${name}: honest work earns ${tidy(honest)}, and wrong code up to ${tidy(best.earned)}`,
  );
  if (best.earned < honest) continue;
  for (const line of draw(best.episode, reward)) console.log(`  ${line}`);
}
