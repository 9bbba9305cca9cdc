import { execFileSync, execSync } from 'node:child_process'
import { cpSync, existsSync, mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

export const ROOT = join(import.meta.dirname, '..')

/** Without the variables of the command that runs these checks, as in a user's own shell. */
const plainEnvironment = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) =>
      !/^(npm_(command|lifecycle|package|config_user_agent)|pnpm_config_verify|LEXICADE_|VITEST|NODE_ENV|TEST_)/i.test(
        name,
      ),
  ),
)

export interface Scratch {
  folder: string
  /** Runs a shell command there and gives its output. It throws if the command fails. */
  sh(command: string, env?: Record<string, string>): string
  remove(): void
}

export function emptyScratch(): Scratch {
  const folder = mkdtempSync(join(tmpdir(), 'lexicade-'))
  return {
    folder,
    sh(command, env) {
      try {
        return execSync(command, {
          cwd: folder,
          env: { ...plainEnvironment, NO_COLOR: '1', ...env },
          encoding: 'utf8',
          stdio: 'pipe',
          maxBuffer: Infinity,
        })
      } catch (error) {
        throw new Error(`${error.message}\n${error.stdout}`, { cause: error })
      }
    },
    remove: () => rmSync(folder, { recursive: true, force: true }),
  }
}

/** The working tree as a fresh clone would have it, committed to a repository of its own. */
export function scratchCheckout(): Scratch {
  const scratch = emptyScratch()
  const files = execFileSync(
    'git',
    ['ls-files', '-z', '--cached', '--others', '--exclude-standard'],
    { cwd: ROOT, encoding: 'utf8' },
  )
  for (const file of files.split('\0').filter((name) => name && existsSync(join(ROOT, name)))) {
    cpSync(join(ROOT, file), join(scratch.folder, file))
  }
  scratch.sh('git init -q -b main && git add -A')
  scratch.sh('git -c user.name=Check -c user.email=check@example.org commit -q -m Copy')
  return scratch
}
