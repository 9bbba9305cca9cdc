import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { findProgram } from '../packages/config/src/find-browser.ts'

/** Debian has no actionlint, so conda-forge's is installed here. */
export const ACTIONLINT_FOLDER = join(import.meta.dirname, '../node_modules/.cache/actionlint')

export function findActionlint(): string | undefined {
  return findProgram('actionlint') ?? [join(ACTIONLINT_FOLDER, 'bin/actionlint')].find(existsSync)
}
