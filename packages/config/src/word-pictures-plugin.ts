import { mkdirSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import type { IconifyJSON } from '@iconify-json/fluent-emoji-flat'
import type { Plugin } from 'vite'
import type { VitePWAOptions } from 'vite-plugin-pwa'

export interface WordPictures {
  /** The pictures that the site serves: `PICTURE_NAMES` of `@lexicade/word-data/picture-search`. */
  names: readonly string[]
  /** Those that work offline from the first visit. Any other does once it has been shown. */
  precache?: readonly string[]
}

/** A picture's address, with its name as the first group. In a zip it names one picture of a sheet. */
const WORD_PICTURE_PATH = /(?:^|\/)pictures\/([a-z\d-]+)\.svg(?:#.*)?$/
export const WORD_PICTURES_NOTICE = join(import.meta.dirname, '../notices/word-pictures.txt')

function svgOf(name: string): string {
  // Required on first use, as it is 9 MB of JSON that most sites never need.
  const set: IconifyJSON = createRequire(import.meta.url)(
    '@iconify-json/fluent-emoji-flat/icons.json',
  )
  const icon = set.icons[name]
  if (!icon) throw new Error(`Fluent Emoji has no picture named “${name}”.`)
  const { body, width = set.width, height = set.height } = icon
  // Without a size of its own, Firefox cannot draw an SVG on a canvas.
  const size = `width="256" height="256" viewBox="0 0 ${width} ${height}"`
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size}>${body}</svg>`
}

/** Serves the pictures of words, each as `pictures/<name>.svg` beside the site's page. */
export function wordPicturesPlugin({ names }: WordPictures): Plugin {
  return {
    name: 'lexicade:word-pictures',
    configureServer(server) {
      server.middlewares.use((request, response, next) => {
        const name = WORD_PICTURE_PATH.exec(request.url ?? '')?.[1]
        if (!name || !names.includes(name)) return next()
        response.setHeader('Content-Type', 'image/svg+xml').end(svgOf(name))
      })
    },
    // Not emitted as assets, or the build would compress and list every one.
    writeBundle({ dir = 'dist' }) {
      mkdirSync(join(dir, 'pictures'), { recursive: true })
      for (const name of names) writeFileSync(join(dir, `pictures/${name}.svg`), svgOf(name))
    },
  }
}

/** The service worker's options that precache only the chosen pictures, and keep others once shown. */
export function wordPictureCaching(
  siteId: string,
  { precache = [] }: WordPictures,
): VitePWAOptions['workbox'] {
  function isPrecached({ url }: { url: string }): boolean {
    const name = WORD_PICTURE_PATH.exec(url)?.[1]
    return !name || precache.includes(name)
  }
  return {
    manifestTransforms: [(files) => ({ manifest: files.filter(isPrecached) })],
    runtimeCaching: [
      {
        urlPattern: WORD_PICTURE_PATH,
        handler: 'CacheFirst',
        options: { cacheName: `lexicade-${siteId}-pictures` },
      },
    ],
  }
}
