import { feeOrError } from './patch.ts';

const CHECKS = [
  ['ordinary', 20, false, 10],
  ['boundary', 100, false, 0],
  ['above', 150, false, 0],
  ['member', 20, true, 0],
  ['negative', -1, false, 'error'],
] as const;

for (const [name, total, member, expected] of CHECKS) {
  const fee = feeOrError(total, member);
  const call = `shippingFee(${total}, ${member}) gives ${fee}`;
  console.log(name.padEnd(9), call.padEnd(35), fee === expected ? 'passes' : 'fails');
}
