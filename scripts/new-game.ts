// Copies templates/game to apps/<id>: `pnpm new-game word-ladder ["Word Ladder"]`.
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'

const ROOT = join(import.meta.dirname, '..')
const TEMPLATE = join(ROOT, 'templates/game')

function refuse(problem: string): never {
  console.error(`${problem}\nUsage: pnpm new-game <id> [title]`)
  process.exit(1)
}

const titleOf = (id: string): string =>
  id.replaceAll('-', ' ').replace(/\b[a-z]/g, (letter) => letter.toUpperCase())

const [id = '', title = titleOf(id)] = process.argv.slice(2)
if (!/^[a-z][a-z0-9]*(-[a-z0-9]+)*$/.test(id)) refuse('The id must be like "word-ladder".')
// The portal keeps its own files in assets/, where a game's folder would go.
if (id === 'assets' || ['apps', 'packages'].some((room) => existsSync(join(ROOT, room, id)))) {
  refuse(`The name ${id} is taken.`)
}

const values: Record<string, string> = { id, title: JSON.stringify(title).slice(1, -1) }
for (const file of readdirSync(TEMPLATE, { recursive: true, encoding: 'utf8' })) {
  if (!statSync(join(TEMPLATE, file)).isFile()) continue
  const text = readFileSync(join(TEMPLATE, file), 'utf8')
  const target = join(ROOT, 'apps', id, file)
  mkdirSync(dirname(target), { recursive: true })
  writeFileSync(
    target,
    text.replace(/\{\{(id|title)\}\}/g, (_, name: string) => values[name] ?? ''),
  )
}
console.log(`Wrote apps/${id}. Play it with: pnpm dev ${id}`)
