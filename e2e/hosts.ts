import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { writeFiles } from '../apps/cli/src/write-files.ts'
import { SCHOOL_FILES } from '../checks/school.ts'
import { APPS_FOLDER } from '../packages/config/src/e2e.ts'

/** Runs the built command in `folder`, with a school's files there. */
export function assembleSchool(folder, args, changes = {}) {
  writeFiles(folder, Object.entries({ ...SCHOOL_FILES, ...changes }))
  const command = [join(APPS_FOLDER, 'cli/dist/lexicade.js'), 'assemble', '--config', 'config.json']
  execFileSync(process.execPath, [...command, ...args], { cwd: folder, stdio: 'pipe' })
}

export const openMenu = (page) =>
  page
    .getByRole('button', { name: /^(Menu|Puzzles|Levels|Lessons)\b/ })
    .first()
    .click()
