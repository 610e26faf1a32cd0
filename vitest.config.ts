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
          // The main scenarios once more, with reads that lag writes.
          name: 'lagging',
          include: [
            'test/scenarios/{label-to-pull-request,commands,backlog}.test.ts',
            'test/full/scenarios/{pull-request,idea-to-merged}.test.ts',
          ],
          env: { SIMULATOR_LAG: '1' },
          isolate: false,
          testTimeout: 420_000,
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
