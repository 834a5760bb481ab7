// #region left
const stepsLeft = (budget: number, used: number): number => budget - used;
// #endregion

for (const used of [2, 4]) console.log(`${used} of 3 used: ${stepsLeft(3, used)} left`);
