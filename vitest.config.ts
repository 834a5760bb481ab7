import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const src = fileURLToPath(new URL('src', import.meta.url));

export default defineConfig({
  resolve: { alias: [{ find: /^looplab\/(\w+)$/, replacement: `${src}/$1/index.ts` }] },
  test: {
    include: ['test/**/*.test.ts'],
    globalSetup: ['test/support/global-setup.ts'],
    setupFiles: ['test/support/seed.ts'],
    // Only a guard against a hung test. Speed is measured by `npm run bench`.
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
});
