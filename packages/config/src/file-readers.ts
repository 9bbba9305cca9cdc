import type { Rolldown } from 'vite'
import type { VitePWAOptions } from 'vite-plugin-pwa'

/** The large libraries that only someone who opens a file needs. */
const LIBRARY = /\/node_modules\/(?:jschardet|mammoth|numfmt|htmlparser2|fast-xml-parser)\//
const WORKER_ENTRY = /-worker\.[jt]s$/
const FOLDER = 'assets/readers'
/** Room for a few versions of each. */
const MAX_CACHED_FILES = 24

export const FILE_READERS_GLOB = `${FOLDER}/*`

/** Puts the chunks that hold those libraries in a folder of their own. */
export function chunkFileNames({ moduleIds }: Rolldown.PreRenderedChunk): string {
  const isReader = moduleIds.some((id) => LIBRARY.test(id.replaceAll('\\', '/')))
  return `${isReader ? FOLDER : 'assets'}/[name]-[hash].js`
}

/**
 * Safari runs a worker's entry a second time when another chunk imports from it, so the entry is
 * left with nothing to export.
 */
export const WORKER_OUTPUT: Rolldown.OutputOptions = {
  chunkFileNames,
  codeSplitting: {
    groups: [{ name: 'worker-code', tags: ['$initial'], test: (id) => !WORKER_ENTRY.test(id) }],
  },
}

/** Keeps each of them for offline use, once it has been fetched. */
export function fileReaderCaching(
  siteId: string,
): NonNullable<VitePWAOptions['workbox']['runtimeCaching']>[number] {
  return {
    urlPattern: new RegExp(`/${FOLDER}/`),
    handler: 'CacheFirst',
    options: {
      cacheName: `lexicade-${siteId}-readers`,
      expiration: { maxEntries: MAX_CACHED_FILES },
    },
  }
}
