import { readSite } from '@lexicade/config/site'
import type { Plugin } from 'vite'

export const PUPILS_PAGE = 'play/index.html'

/**
 * Words the pupils' page's loading screen and link preview for them. It also takes away the manifest:
 * a page without one registers no service worker, which would download the whole teachers' site.
 */
export function pupilsPagePlugin(): Plugin {
  const { title, description } = readSite(process.cwd())
  return {
    name: 'teacher-pupils-page',
    enforce: 'post',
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
