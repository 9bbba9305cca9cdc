import { readFileSync } from 'node:fs'
import type { HtmlTagDescriptor, Rolldown } from 'vite'

/** A path in `public/`, or a pattern for a bundled file, which brings its imports and styles with it. */
export type Wanted = string | RegExp

export interface PreloadOptions {
  /** Data to download beside the code. */
  preload?: readonly Wanted[]
  /** The same, for the plain address alone. */
  preloadAtHome?: readonly Wanted[]
  /** For a game that is played flat until its scene arrives: neither that nor the lighter font is waited for. */
  startsFlat?: boolean
  /** For a game whose first screen is nearly all in bold: the lighter font can follow. */
  startsInBold?: boolean
}

const BOLD_FONT = /latin-800-normal.*\.woff2$/
const TEXT_FONT = /latin-500-normal.*\.woff2$/
/** Every game loads its scene apart from its rules. */
const SCENE = /\/scene-[\w-]+\.js$/
/** The code with which a game plays a teacher's material. */
const MATERIAL = /\/(list|lesson)-(page|scene|view)-[\w-]+\.js$/
const HOME = '^$'
const MATERIAL_LINK = '^#(ready|lesson|list)='
/** In characters: a script that keeps the line busy for longer than a round trip. */
const LARGE_SCRIPT = 30_000
const SYLLABUS = /[\\/]syllabus[\\/][\w-]+\.json$/

function filesOf(wanted: readonly Wanted[], bundle: Rolldown.OutputBundle): string[] {
  const files = new Set(
    wanted.flatMap((each) =>
      typeof each === 'string' ? [each] : Object.keys(bundle).filter((file) => each.test(file)),
    ),
  )
  for (const file of files) {
    const chunk = bundle[file]
    if (chunk?.type !== 'chunk') continue
    for (const each of [...chunk.imports, ...(chunk.viteMetadata?.importedCss ?? [])])
      files.add(each)
  }
  return [...files]
}

/** For each file of ready lessons, a pattern for the links to them. */
function readyLessons(bundle: Rolldown.OutputBundle): Record<string, Wanted[]> {
  const entries = Object.values(bundle).flatMap((file) => {
    const sources = file.type === 'chunk' ? file.moduleIds.filter((id) => SYLLABUS.test(id)) : []
    const lessons = sources.flatMap((path): { id: string }[] =>
      JSON.parse(readFileSync(path, 'utf8')),
    )
    const pattern = `^#ready=1.(${lessons.map(({ id }) => id).join('|')})(?![\\w-])`
    return lessons.length > 0 ? [[pattern, [file.fileName]]] : []
  })
  return Object.fromEntries(entries)
}

function linkTo(href: string): HtmlTagDescriptor {
  const extension = href.slice(href.lastIndexOf('.'))
  const as = { '.woff2': 'font', '.css': 'style' }[extension] ?? 'fetch'
  const kind = extension === '.js' ? { rel: 'modulepreload' } : { rel: 'preload', as }
  return { tag: 'link', attrs: { ...kind, href, crossorigin: true }, injectTo: 'head' }
}

/**
 * Asks at once for all that a first move needs, which would otherwise be found one round trip at a time.
 * What only some addresses need is in a `<template data-at>`, which the loading screen's script
 * unpacks if that pattern matches the fragment.
 */
export function preloadTags(
  { preload = [], preloadAtHome = [], startsFlat, startsInBold }: PreloadOptions,
  { bundle, html, top }: { bundle: Rolldown.OutputBundle; html: string; top: string },
): HtmlTagDescriptor[] {
  const linksTo = (files: string[]): HtmlTagDescriptor[] =>
    files.filter((file) => !html.includes(file)).map((file) => linkTo(top + file))
  if (top !== './') return linksTo(filesOf([BOLD_FONT, TEXT_FONT], bundle))

  const fonts = startsFlat || startsInBold ? [BOLD_FONT] : [BOLD_FONT, TEXT_FONT]
  const always = filesOf([...fonts, ...(startsFlat ? [] : [SCENE]), ...preload], bundle)
  const byFragment = {
    [HOME]: preloadAtHome,
    [MATERIAL_LINK]: [MATERIAL],
    ...readyLessons(bundle),
  }
  // The many small files would otherwise take every connection, and leave the line idle.
  const pageCode = Object.values(bundle).flatMap((file) =>
    file.type === 'chunk' && file.code.length > LARGE_SCRIPT && html.includes(file.fileName)
      ? [file.fileName]
      : [],
  )
  const templates = Object.entries(byFragment).flatMap(([pattern, wanted]) => {
    const files = filesOf(wanted, bundle).filter((file) => !always.includes(file))
    const ahead = pattern === MATERIAL_LINK || (startsFlat && pattern === HOME) ? pageCode : []
    const children = [...ahead.map((file) => linkTo(top + file)), ...linksTo(files)]
    return children.length > 0 ? [{ tag: 'template', attrs: { 'data-at': pattern }, children }] : []
  })
  // The longest download is asked for first.
  const [scene] = linksTo(always.filter((file) => SCENE.test(file)))
  const first = scene ? [{ ...scene, injectTo: 'head-prepend' } as const] : []
  return [...first, ...templates, ...linksTo(always.filter((file) => !SCENE.test(file)))]
}
