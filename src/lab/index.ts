export type { Lab, LabOptions } from './open-lab.ts';
export { openLab } from './open-lab.ts';
export { RepairEnv, type RepairEnvOptions } from './repair-env.ts';
export { pricingSource } from './task.ts';
