import { execFileSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, posix } from 'node:path'

const ROOT = join(import.meta.dirname, '../..')
const RELATIVE_IMPORT = /(?:from |import\()['"](\.[^'"]+)\.tsx?['"]/g
const DIGEST_LENGTH = 8

interface Manifest {
  private?: boolean
  exports: Record<string, string>
}

const read = (...path: string[]): string =>
  readFileSync(join(...path), 'utf8').replaceAll('\r\n', '\n')
const folderOf = (name: string): string => join(ROOT, 'packages', name)
const manifestOf = (name: string): Manifest => JSON.parse(read(folderOf(name), 'package.json'))

export const PUBLISHED = readdirSync(join(ROOT, 'packages')).filter(
  (name) => !manifestOf(name).private,
)

export const reportPath = (name: string): string => join(folderOf(name), 'api-report.txt')

/** A package's entry points, and the declarations of every module that their types reach. */
export function makeReport(name: string): string {
  const entries = Object.entries(manifestOf(name).exports)
  const out = mkdtempSync(join(tmpdir(), 'lexicade-api-'))
  try {
    const flags = ['--emitDeclarationOnly', '--removeComments', '--outDir', out]
    const tsc = join(ROOT, 'node_modules/typescript/bin/tsc')
    execFileSync(process.execPath, [tsc, '-p', 'tsconfig.build.json', ...flags], {
      cwd: folderOf(name),
      stdio: 'inherit',
    })
    const modules = new Set(
      entries.flatMap(([, path]) => /^\.\/src\/(.+)\.tsx?$/.exec(path)?.[1] ?? []),
    )
    const sections: string[] = []
    for (const module of modules) {
      const text = read(out, `${module}.d.ts`)
      sections.push(`// ${module}\n${text.replace(/^import '.*\n/gm, '')}`)
      for (const [, path = ''] of text.matchAll(RELATIVE_IMPORT)) {
        modules.add(posix.join(posix.dirname(module), path))
      }
    }
    const head = entries.map(([subpath, path]) => `${subpath} -> ${path}\n`).join('')
    return [`// Written by \`pnpm api\`.\n${head}`, ...sections.toSorted()].join('\n')
  } finally {
    rmSync(out, { recursive: true })
  }
}

/** The words by which a changeset vouches for one state of a package's API. */
export function markOf(name: string, report: string): string {
  const digest = createHash('sha256').update(report).digest('hex').slice(0, DIGEST_LENGTH)
  return `API report: ${name} ${digest}`
}

/** Whether a waiting changeset for the package has the mark, or the changelog that one became. */
export function isAnnounced(name: string, report: string): boolean {
  const changesets = readdirSync(join(ROOT, '.changeset'))
    .map((file) => read(ROOT, '.changeset', file))
    .filter((text) => text.split('\n---')[0]?.includes(`@lexicade/${name}`))
  const changelog = [join(folderOf(name), 'CHANGELOG.md')]
    .filter(existsSync)
    .map((path) => read(path))
  return [...changesets, ...changelog].some((text) => text.includes(markOf(name, report)))
}
