import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const src = fileURLToPath(new URL('src', import.meta.url));

// The mode picks the files: *.test.ts by default, *.sweep.ts for `npm run test:seeds`, and
// *.package.ts for `npm run test:package`.
export default defineConfig(({ mode }) => {
  // Only a guard against a hung test. Speed is measured by `npm run bench`.
  const timeout = mode === 'sweep' ? 3_600_000 : 600_000;
  return {
    resolve: { alias: [{ find: /^looplab\/(\w+)$/, replacement: `${src}/$1/index.ts` }] },
    test: {
      include: [`test/**/*.${mode}.ts`],
      maxWorkers: '100%',
      globalSetup: ['test/support/global-setup.ts'],
      setupFiles: ['test/support/seed.ts'],
      testTimeout: timeout,
      hookTimeout: timeout,
    },
  };
});
