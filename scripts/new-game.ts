// Copies templates/game to apps/<id>: `pnpm new-game word-ladder ["Word Ladder"]`.
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { readTemplate } from '../apps/cli/scripts/read-template.ts'
import { fillTemplate, isGameId, titleOf } from '../apps/cli/src/template.ts'
import { writeFiles } from '../apps/cli/src/write-files.ts'

const ROOT = join(import.meta.dirname, '..')

function refuse(problem: string): never {
  console.error(`${problem}\nUsage: pnpm new-game <id> [title]`)
  process.exit(1)
}

const [id = '', title = titleOf(id)] = process.argv.slice(2)
if (!isGameId(id)) refuse('The id must be like "word-ladder".')
// The portal's files are in assets/ and a host's short addresses in go/, where a game's would go.
if (
  ['assets', 'go'].includes(id) ||
  ['apps', 'packages'].some((folder) => existsSync(join(ROOT, folder, id)))
) {
  refuse(`The name ${id} is taken.`)
}

writeFiles(join(ROOT, 'apps', id), fillTemplate(readTemplate('game'), id, title))
console.log(`Wrote apps/${id}. Play it with: pnpm dev ${id}`)
