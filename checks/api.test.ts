// The promise that programs written against the published packages keep working.
import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { isAnnounced, makeReport, PUBLISHED, reportPath } from '../scripts/api/report.ts'

describe.each(PUBLISHED)('%s', (name) => {
  const committed = () => readFileSync(reportPath(name), 'utf8').replaceAll('\r\n', '\n')

  test('has the API in its report (after a change, run `pnpm api`)', () => {
    expect(makeReport(name)).toBe(committed())
  })

  test('has a changeset for that API (`pnpm api` gives the line to put in it)', () => {
    expect(isAnnounced(name, committed())).toBe(true)
  })
})
