import { createHash } from 'node:crypto'
import { posix } from 'node:path'
import type { HtmlTagDescriptor, Plugin } from 'vite'
import { preloadTags, type PreloadOptions } from './preloads.ts'
import type { SiteFile } from './site.ts'
import { escapeHtml, SPLASH_SCRIPT, splashMarkup, splashStyle } from './splash.ts'

export interface HeadOptions extends PreloadOptions {
  site: SiteFile
  /** The site's public address, where that is known. */
  address: string | undefined
  webAssembly?: boolean
}

const hashSource = (code: string): string =>
  `'sha256-${createHash('sha256').update(code).digest('base64')}'`

const tag = (name: string, attrs: HtmlTagDescriptor['attrs']): HtmlTagDescriptor => ({
  tag: name,
  attrs,
  injectTo: 'head',
})

function contentSecurityPolicy({ site, webAssembly }: HeadOptions): string {
  return [
    "default-src 'self'",
    `script-src 'self' ${hashSource(SPLASH_SCRIPT)}${webAssembly ? " 'wasm-unsafe-eval'" : ''}`,
    `style-src 'self' ${hashSource(splashStyle(site))}`,
    "img-src 'self' data:",
    // howler unlocks sound on phones with a silent data: clip.
    "media-src 'self' data:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ')
}

/** What must come before anything that Vite adds to the head. */
function openingTags(
  options: HeadOptions,
  isBuild: boolean,
  hasSplash: boolean,
): HtmlTagDescriptor[] {
  const policy = {
    'http-equiv': 'Content-Security-Policy',
    content: contentSecurityPolicy(options),
  }
  const viewport = 'width=device-width, initial-scale=1, viewport-fit=cover'
  return [
    { tag: 'meta', attrs: { charset: 'utf-8' } },
    // The development server injects styles of its own.
    ...(isBuild ? [{ tag: 'meta', attrs: policy }] : []),
    { tag: 'meta', attrs: { name: 'viewport', content: viewport } },
    ...(hasSplash ? [{ tag: 'style', children: splashStyle(options.site) }] : []),
  ]
}

function identityTags({ site, address }: HeadOptions, top: string): HtmlTagDescriptor[] {
  const social = {
    'og:title': site.title,
    'og:description': site.description,
    'og:type': 'website',
  }
  return [
    tag('meta', { name: 'description', content: site.description }),
    tag('meta', { name: 'theme-color', content: site.colour }),
    ...Object.entries(social).map(([property, content]) => tag('meta', { property, content })),
    tag('meta', { property: 'og:image', content: `${address ?? top}social.jpg` }),
    tag('meta', { name: 'twitter:card', content: 'summary_large_image' }),
    tag('link', { rel: 'icon', type: 'image/svg+xml', href: `${top}icon.svg` }),
    tag('link', { rel: 'apple-touch-icon', href: `${top}icon-192.png` }),
  ]
}

/**
 * Completes every page: policy, title, description, icons, social preview and preloads. A page
 * whose root says `data-state="loading"` also gets the loading screen.
 */
export function headPlugin(options: HeadOptions): Plugin {
  const { site } = options
  return {
    name: 'lexicade:head',
    transformIndexHtml: {
      order: 'post',
      handler(html, context) {
        const top = `${posix.relative(posix.dirname(context.path), '/') || '.'}/`
        const hasSplash = html.includes('data-state="loading"')
        const title = { tag: 'title', children: escapeHtml(site.title), injectTo: 'head' } as const
        const splash = { tag: 'div', attrs: { id: 'splash' }, children: splashMarkup(site) }
        return [
          ...openingTags(options, !context.server, hasSplash),
          ...preloadTags(options, { bundle: context.bundle ?? {}, html, top }),
          // After the preloads' templates, which it reads.
          ...(hasSplash ? [{ tag: 'script', children: SPLASH_SCRIPT }] : []),
          ...(html.includes('<title>') ? [] : [title]),
          ...identityTags(options, top),
          ...(hasSplash ? [{ ...splash, injectTo: 'body' } as const] : []),
        ]
      },
    },
  }
}
