import type { Plugin } from 'vite'
import { VitePWA } from 'vite-plugin-pwa'
import { ICON_SIZES } from './pictures-plugin.ts'
import type { SiteFile } from './site.ts'

/** A manifest and a worker that keeps one whole version of the site. The shell registers it. */
export function pwaPlugins(site: SiteFile): Plugin[] {
  return VitePWA({
    injectRegister: false,
    includeManifestIcons: false,
    manifest: {
      name: site.title,
      short_name: site.title,
      description: site.description,
      theme_color: site.colour,
      background_color: site.colour,
      icons: ICON_SIZES.flatMap((size) =>
        (['any', 'maskable'] as const).map((purpose) => ({
          src: `icon-${size}.png`,
          sizes: `${size}x${size}`,
          type: 'image/png',
          purpose,
        })),
      ),
    },
    workbox: {
      cacheId: `lexicade-${site.id}`,
      globPatterns: ['**/*'],
      globIgnores: ['social.jpg', 'manifest.webmanifest'],
      ignoreURLParametersMatching: [/./],
      inlineWorkboxRuntime: true,
      // A new version waits until every tab has closed, so that old and new files never mix.
      skipWaiting: false,
      clientsClaim: true,
      // Both would let a site at the top of an origin reach into the sites below it.
      navigateFallback: null,
      cleanupOutdatedCaches: false,
    },
  })
}
