import { defineConfig } from 'vitest/config';

// No test uses the network, and Node takes longer to read extra certificates than runout takes to answer.
delete process.env.NODE_EXTRA_CA_CERTS;

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    setupFiles: ['test/helpers/setup.ts'],
    testTimeout: 60_000,
    maxWorkers: '100%',
  },
});
