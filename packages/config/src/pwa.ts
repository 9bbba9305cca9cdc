import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join, posix } from 'node:path'
import type { Plugin } from 'vite'
import { VitePWA, type ManifestOptions } from 'vite-plugin-pwa'
import { FILE_READERS_GLOB, fileReaderCaching } from './file-readers.ts'
import type { DataFolder } from './folder-plugin.ts'
import { answerNavigation } from './offline-page.ts'
import { ICON_SIZES } from './pictures-plugin.ts'
import type { SiteFile } from './site.ts'
import { wordPictureCaching, type WordPictures } from './word-pictures-plugin.ts'

interface OfflineOptions {
  pages?: readonly string[]
  wordPictures?: WordPictures
  precacheFileReaders?: boolean
  folders?: readonly DataFolder[]
}

const MANIFEST_FILE = 'manifest.webmanifest'
/** The size of each file in the offline copy, for the portal's progress bar. */
const SIZES_FILE = 'offline.json'

/** `top` is the way from the manifest to the top of its site. */
function manifestOf(site: SiteFile, name: string, top: string): Partial<ManifestOptions> {
  return {
    name,
    short_name: name,
    description: site.description,
    start_url: './',
    scope: top,
    display: 'standalone',
    theme_color: site.colour,
    background_color: site.colour,
    icons: ICON_SIZES.flatMap((size) =>
      (['any', 'maskable'] as const).map((purpose) => ({
        src: `${top}icon-${size}.png`,
        sizes: `${size}x${size}`,
        type: 'image/png',
        purpose,
      })),
    ),
  }
}

/** Every page links to a manifest beside itself, so that it installs under its own title. */
function pageManifestsPlugin(site: SiteFile, pages: readonly string[]): Plugin {
  return {
    name: 'lexicade:page-manifests',
    generateBundle() {
      for (const folder of new Set(pages.map(posix.dirname).filter((path) => path !== '.'))) {
        const html = readFileSync(join(site.folder, folder, 'index.html'), 'utf8')
        const title = /<title>(.*)<\/title>/.exec(html)?.[1] ?? site.title
        const source = JSON.stringify(manifestOf(site, title, `${posix.relative(folder, '.')}/`))
        this.emitFile({ type: 'asset', fileName: `${folder}/${MANIFEST_FILE}`, source })
      }
    },
  }
}

/** Manifests, and a worker that keeps one whole version of the site. The shell registers it. */
export function pwaPlugins(
  site: SiteFile,
  { pages = [], wordPictures, precacheFileReaders, folders = [] }: OfflineOptions,
): Plugin[] {
  const keptOnUse = folders.filter(({ precache }) => !precache).map(({ name }) => name)
  const pictures = wordPictures && wordPictureCaching(site.id, wordPictures)
  const plugins = VitePWA({
    injectRegister: false,
    includeManifestIcons: false,
    manifest: manifestOf(site, site.title, './'),
    workbox: {
      cacheId: `lexicade-${site.id}`,
      globPatterns: ['**/*'],
      globIgnores: [
        'social.jpg',
        MANIFEST_FILE,
        ...(precacheFileReaders ? [] : [FILE_READERS_GLOB]),
        ...keptOnUse.map((name) => `${name}/*`),
      ],
      ignoreURLParametersMatching: [/./],
      inlineWorkboxRuntime: true,
      // A new version waits until every tab has closed, so that old and new files never mix.
      skipWaiting: false,
      clientsClaim: true,
      // Both would let a site at the top of an origin answer for, or evict, the sites below it.
      navigateFallback: null,
      cleanupOutdatedCaches: false,
      ...pictures,
      manifestTransforms: [
        ...(pictures?.manifestTransforms ?? []),
        (manifest) => {
          const sizes = Object.fromEntries(manifest.map(({ url, size }) => [url, size]))
          // This runs after a failed build too, whose own error must be the one that is shown.
          mkdirSync(join(site.folder, 'dist'), { recursive: true })
          writeFileSync(join(site.folder, 'dist', SIZES_FILE), JSON.stringify(sizes))
          return { manifest }
        },
      ],
      runtimeCaching: [
        ...(pictures?.runtimeCaching ?? []),
        fileReaderCaching(site.id),
        // These files keep their names from version to version, so the network comes first.
        ...keptOnUse.map((name) => ({
          urlPattern: new RegExp(`/${name}/[^/]+$`),
          handler: 'NetworkFirst' as const,
          options: { cacheName: `lexicade-${site.id}-${name}` },
        })),
        { urlPattern: ({ request }) => request.mode === 'navigate', handler: answerNavigation },
      ],
    },
  })
  return [...plugins, pageManifestsPlugin(site, pages)]
}
