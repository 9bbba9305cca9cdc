import { defineConfig } from 'vitest/config'

const SLOW_TESTS = '**/*.slow.test.ts'
const wantsSlowTests = process.env.LEXICADE_TESTS === 'slow'

export default defineConfig({
  test: {
    include: [wantsSlowTests ? SLOW_TESTS : '{apps,packages,checks}/**/*.test.{ts,tsx}'],
    exclude: ['**/node_modules/**', ...(wantsSlowTests ? [] : [SLOW_TESTS])],
    setupFiles: ['packages/config/src/seed-properties.ts'],
    // Slow checks open browsers, which must take turns.
    maxWorkers: wantsSlowTests ? 1 : '100%',
    // Only a guard against hangs: speed is measured by the benchmarks.
    testTimeout: wantsSlowTests ? 3_600_000 : 120_000,
    hookTimeout: wantsSlowTests ? 3_600_000 : 120_000,
  },
})
