import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { deflateSync } from 'node:zlib'
import { create, type Font, type Glyph } from 'fontkit'
import type { Plugin } from 'vite'

export interface TypefaceOptions {
  weight: 500 | 800
  characters: string
  /** Keeps the file small in the offline copy too. ui-kit's `downloadJson` inflates it. */
  deflated?: boolean
}

/** The parts of three's typeface JSON that its `Font` reads. */
export interface Typeface {
  familyName: string
  /** The height of a capital, so that `size: 1` gives capitals one unit tall. */
  resolution: number
  boundingBox: { yMin: number; yMax: number }
  underlineThickness: number
  glyphs: Record<string, { ha: number; o: string }>
}

const RESOLVED = '\0typeface:'
const COMMANDS = { moveTo: 'm', lineTo: 'l', quadraticCurveTo: 'q', bezierCurveTo: 'b' }

function openSubset(subset: string, weight: number): Font {
  const file = `@fontsource/m-plus-rounded-1c/files/m-plus-rounded-1c-${subset}-${weight}-normal.woff`
  return create(readFileSync(createRequire(import.meta.url).resolve(file))) as Font
}

function outline(glyph: Glyph): string {
  return glyph.path.commands
    .flatMap(({ command, args }) => {
      if (command === 'closePath') return []
      // Typeface JSON puts a curve's end before its control points.
      return [COMMANDS[command], ...[...args.slice(-2), ...args.slice(0, -2)].map(Math.round)]
    })
    .join(' ')
}

/** The outlines of M PLUS Rounded 1c. Characters that it lacks are left out. */
export function bakeTypeface({ weight, characters }: TypefaceOptions): Typeface {
  const latin = openSubset('latin', weight)
  const subsets = [latin, openSubset('latin-ext', weight)]
  const glyphs: Typeface['glyphs'] = {}
  for (const character of characters) {
    const code = character.codePointAt(0) ?? 0
    const glyph = subsets.find((font) => font.hasGlyphForCodePoint(code))?.glyphForCodePoint(code)
    if (glyph) glyphs[character] = { ha: glyph.advanceWidth, o: outline(glyph) }
  }
  return {
    familyName: latin.familyName,
    resolution: latin.layout('H').bbox.maxY,
    boundingBox: { yMin: latin.descent, yMax: latin.ascent },
    underlineThickness: 0,
    glyphs,
  }
}

/**
 * Offers each typeface as `typeface:<name>`, whose default export is the address of its JSON:
 * a data file, which downloads beside the code.
 */
export function typefacePlugin(typefaces: Readonly<Record<string, TypefaceOptions>>): Plugin {
  return {
    name: 'lexicade:typeface',
    resolveId: (id) => (id.startsWith('typeface:') ? `\0${id}` : undefined),
    load(id) {
      const name = id.startsWith(RESOLVED) && id.slice(RESOLVED.length)
      const options = name && typefaces[name]
      if (!options) return undefined
      const source = JSON.stringify(bakeTypeface(options))
      if (this.environment.mode === 'dev') {
        return `export default ${JSON.stringify(`data:application/json,${encodeURIComponent(source)}`)}`
      }
      const asset = options.deflated
        ? { name: `typeface-${name}.json.bin`, source: deflateSync(source) }
        : { name: `typeface-${name}.json`, source }
      const file = this.emitFile({ type: 'asset', ...asset })
      return `export default import.meta.ROLLUP_FILE_URL_${file}`
    },
  }
}
