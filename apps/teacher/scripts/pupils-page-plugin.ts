import { readSite } from '@lexicade/config/site'
import type { Plugin } from 'vite'

export const PUPILS_PAGE = 'play/index.html'

/**
 * Words the pupils' page's loading screen and link preview for them, and builds its own small service
 * worker. It takes away the manifest: a page with one registers the worker of the whole teachers' site.
 */
export function pupilsPagePlugin(): Plugin {
  const { title, description } = readSite(process.cwd())
  return {
    name: 'teacher-pupils-page',
    enforce: 'post',
    apply: 'build',
    buildStart() {
      this.emitFile({ type: 'chunk', id: 'src/play/worker/main.ts', fileName: 'play/sw.js' })
    },
    generateBundle: {
      order: 'post',
      handler(_, bundle) {
        const page = bundle[PUPILS_PAGE]
        if (page?.type !== 'asset') return this.error(`${PUPILS_PAGE} was not built.`)
        page.source = String(page.source)
          .replaceAll(title, 'Lexicade')
          .replaceAll(description, 'Play the games that your teacher chose.')
          .replace(/<link rel="manifest"[^>]*>/, '')
      },
    },
  }
}
