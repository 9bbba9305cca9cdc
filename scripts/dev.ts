// Runs one site with hot reload: `pnpm dev <id>`. Packages are used as source, so they reload too.
import { spawnSync } from 'node:child_process'
import { join } from 'node:path'
import { listSiteIds } from '../packages/config/src/site.ts'

const ids = listSiteIds(join(import.meta.dirname, '../apps'))
const [id = '', ...viteFlags] = process.argv.slice(2)
if (!ids.includes(id)) {
  console.error(`Usage: pnpm dev <site>\nThe sites are ${ids.join(', ')}.`)
  process.exit(1)
}
const args = ['--filter', `@lexicade/${id}`, 'dev', ...viteFlags]
const shell = process.platform === 'win32'
process.exitCode = spawnSync('pnpm', args, { stdio: 'inherit', shell }).status ?? 1
