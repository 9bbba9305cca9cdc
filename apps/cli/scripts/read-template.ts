import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { filesIn } from '../src/assembly/site.ts'
import type { Template } from '../src/template.ts'

const ROOT = join(import.meta.dirname, '../../..')

type Ranges = Record<string, string>

const read = (...path: string[]): string => readFileSync(join(ROOT, ...path), 'utf8')

export function readTemplate(name: 'game' | 'project'): Template {
  const paths = filesIn(join(ROOT, 'templates', name))
  return Object.fromEntries(paths.map((path) => [path, read('templates', name, path)]))
}

/** The range that the workspace uses, in a form that works outside it. */
function rangeOf(name: string): string {
  if (name.startsWith('@lexicade/')) {
    return `^${JSON.parse(read('packages', name.replace('@lexicade/', ''), 'package.json')).version}`
  }
  const catalogued = new RegExp(`^  '?${name}'?: (.+)$`, 'm').exec(read('pnpm-workspace.yaml'))?.[1]
  const range = catalogued?.trim() ?? JSON.parse(read('package.json')).devDependencies[name]
  if (!range) throw new Error(`The template needs ${name}, which the workspace does not have.`)
  return range
}

/** The game of `templates/game`, with the files of `templates/project` over it. */
export function readProjectTemplate(): Template {
  const [game, project] = [readTemplate('game'), readTemplate('project')]
  const [inner, outer] = [game, project].map((files) => JSON.parse(files['package.json'] ?? ''))
  const resolved = (field: string): Ranges => {
    const names = Object.keys({ ...inner[field], ...outer[field] }).sort()
    return Object.fromEntries(names.map((name) => [name, rangeOf(name)]))
  }
  const manifest = {
    ...outer,
    dependencies: resolved('dependencies'),
    devDependencies: resolved('devDependencies'),
  }
  // The driver serves the workspace's shared tests.
  const { 'e2e/driver.ts': _driver, ...files } = { ...game, ...project } as Template
  return { ...files, 'package.json': `${JSON.stringify(manifest, null, 2)}\n` }
}
