// Runs git and npm as a user would, outside the checkout.
import { execFileSync } from 'node:child_process';

// Without the settings that `npm run` passes down, which would aim the inner npm at this checkout.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^npm_(package|lifecycle|config_local_prefix)|^VITEST|^NODE_PATH$/i.test(name),
  ),
);
export const exec = (cwd, program, ...args) =>
  execFileSync(program, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' });
export const node = (cwd, ...args) => exec(cwd, process.execPath, ...args);
export const npm = (cwd, ...args) => node(cwd, process.env.npm_execpath, ...args);

export const npx = (cwd, ...args) => npm(cwd, 'exec', '--no', '--', ...args);

export const commit = (cwd) =>
  exec(
    cwd,
    'git',
    '-c',
    'user.name=test',
    '-c',
    'user.email=test@example.test',
    'commit',
    '--allow-empty',
    '-m',
    'Test',
  );
