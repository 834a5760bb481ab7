import { Box, Discrete } from 'looplab/gym';

// #region members
const cells = new Discrete(10);
console.log([0, 9, 10, 2.5, '3'].map((value) => cells.contains(value)).join(' '));

const placeAndSpeed = new Box({ low: [0, -1], high: [9, 1] });
const pairs = [[2.5, 1], [2.5, 3], [2.5], [2.5, Number.NaN]];
console.log(pairs.map((value) => placeAndSpeed.contains(value)).join(' '));
// #endregion
