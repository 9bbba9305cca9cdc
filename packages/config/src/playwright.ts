import { defineConfig } from '@playwright/test'
import { BROWSER_FLAGS, findBrowser } from './find-browser.ts'

/** Matches a `.slow.spec.ts` file, and a test that is tagged `@slow`. */
const SLOW_TESTS = /[.@]slow\b/
/** A name for loopback that the browser treats like a server on a school network. */
const PLAIN_HTTP_HOST = '--host-resolver-rules=MAP school.test 127.0.0.1'
const wantsSlowTests = process.env.LEXICADE_TESTS === 'slow'

export default defineConfig({
  testMatch: '**/e2e/**/*.spec.ts',
  testIgnore: '**/templates/**',
  ...(wantsSlowTests ? { grep: SLOW_TESTS } : { grepInvert: SLOW_TESTS }),
  // WebGL may be in software, where one page takes every core.
  workers: 1,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  // Only guards against hangs: tests wait for state, never for time.
  timeout: wantsSlowTests ? 1_800_000 : 180_000,
  expect: { timeout: 30_000 },
  use: {
    viewport: { width: 360, height: 740 },
    // The same layout with a quarter of the pixels, which software WebGL draws much faster.
    deviceScaleFactor: 0.5,
    hasTouch: true,
    serviceWorkers: 'block',
    actionTimeout: 30_000,
    launchOptions: { executablePath: findBrowser(), args: [...BROWSER_FLAGS, PLAIN_HTTP_HOST] },
  },
})
