import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    maxWorkers: 3,
    projects: [
      {
        test: {
          name: 'quick',
          include: ['test/**/*.test.ts'],
          exclude: ['test/full/**'],
          // Files share a process, so GitHub's schemas are compiled once per worker.
          isolate: false,
          testTimeout: 90_000,
          hookTimeout: 90_000,
        },
      },
      {
        test: {
          name: 'full',
          include: ['test/full/**/*.test.ts'],
          isolate: false,
          testTimeout: 420_000,
          hookTimeout: 120_000,
        },
      },
      {
        test: {
          name: 'bench',
          include: ['test/bench/*.bench.ts'],
          globalSetup: 'test/bench/table.ts',
          env: { PLAIN_NODE: '1' },
          fileParallelism: false,
          testTimeout: 1_800_000,
        },
      },
    ],
  },
});
