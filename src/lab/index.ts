export type { Lab, LabOptions } from './open-lab.ts';
export { openLab } from './open-lab.ts';
export { pricingSource } from './task.ts';
