import { createHash } from 'node:crypto'
import { posix } from 'node:path'
import type { HtmlTagDescriptor, IndexHtmlTransformContext, Plugin } from 'vite'
import type { SiteFile } from './site.ts'
import { escapeHtml, SPLASH_SCRIPT, splashMarkup, splashStyle } from './splash.ts'

export interface HeadOptions {
  site: SiteFile
  /** The site's public address, where that is known. */
  address: string | undefined
  preload: readonly (string | RegExp)[]
  webAssembly?: boolean
}

const FIRST_SCREEN_FONTS = /latin-\d+-normal.*\.woff2$/

/** Every game loads its scene apart from its rules, and needs both for the first screen. */
const SCENE_SCRIPT = /\/scene-[\w-]+\.js$/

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
    ...(hasSplash ? [{ tag: 'script', children: SPLASH_SCRIPT }] : []),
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

function preloadTags(
  wanted: HeadOptions['preload'],
  { bundle = {} }: IndexHtmlTransformContext,
  top: string,
  html: string,
): HtmlTagDescriptor[] {
  const files = [FIRST_SCREEN_FONTS, ...wanted].flatMap((each) =>
    typeof each === 'string' ? [each] : Object.keys(bundle).filter((file) => each.test(file)),
  )
  const needed = new Set(files)
  for (const file of needed) {
    if (bundle[file]?.type === 'chunk') bundle[file].imports.forEach((each) => needed.add(each))
  }
  return [...needed]
    .filter((file) => !html.includes(file))
    .map((file) => {
      const href = `${top}${file}`
      if (file.endsWith('.js'))
        return tag('link', { rel: 'modulepreload', href, crossorigin: true })
      const as = file.endsWith('.woff2') ? 'font' : 'fetch'
      return tag('link', { rel: 'preload', as, href, crossorigin: true })
    })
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
          ...(html.includes('<title>') ? [] : [title]),
          ...identityTags(options, top),
          ...preloadTags(
            top === './' ? [SCENE_SCRIPT, ...options.preload] : [],
            context,
            top,
            html,
          ),
          ...(hasSplash ? [{ ...splash, injectTo: 'body' } as const] : []),
        ]
      },
    },
  }
}
