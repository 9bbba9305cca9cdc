import { execFileSync } from 'node:child_process'
import { mkdtempSync } from 'node:fs'
import { join } from 'node:path'

/** Unpacks an npm package below `parent`, without installing it or running its scripts. */
export function fetchPackage(nameAndVersion: string, parent: string): string {
  const cwd = mkdtempSync(join(parent, 'package-'))
  const archive = execFileSync('npm', ['pack', '--silent', nameAndVersion], {
    cwd,
    encoding: 'utf8',
  })
  execFileSync('tar', ['-xzf', archive.trim(), '--strip-components=1'], { cwd })
  return cwd
}
