import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Plugin } from 'vite'
import { TEACHER_ID } from './site.ts'

/**
 * Copies the built teachers' site into `teacher/` below this one, and marks its pages with
 * `data-embedded`. The copy has its own service worker, so it is added after this site's is written.
 */
export function embedTeachersSite(): Plugin {
  const built = join(process.cwd(), '..', TEACHER_ID, 'dist')
  const copy = join(process.cwd(), 'dist', TEACHER_ID)
  return {
    name: 'lexicade:embed',
    apply: 'build',
    closeBundle: {
      order: 'post',
      sequential: true,
      handler() {
        if (!existsSync(built)) throw new Error(`Build ${built} first. "pnpm build" does so.`)
        cpSync(built, copy, { recursive: true })
        const files = readdirSync(copy, { recursive: true, encoding: 'utf8' })
        for (const file of files.filter((name) => name.endsWith('.html'))) {
          const page = join(copy, file)
          writeFileSync(page, readFileSync(page, 'utf8').replace('<html', '<html data-embedded'))
        }
      },
    },
  }
}
