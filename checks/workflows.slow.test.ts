import { spawnSync } from 'node:child_process'
import { expect, test } from 'vitest'
import { findActionlint } from '../scripts/find-actionlint.ts'
import { ROOT } from './scratch.ts'

test('the workflows pass actionlint', () => {
  const { status, stdout } = spawnSync(findActionlint(), { cwd: ROOT, encoding: 'utf8' })
  expect({ status, stdout }).toEqual({ status: 0, stdout: '' })
})
