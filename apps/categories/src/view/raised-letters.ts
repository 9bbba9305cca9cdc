import type { Part } from '@lexicade/engine-core/modelling'
import type { FontData } from 'three/addons/loaders/FontLoader.js'
import { modelGlyph, type Glyph } from './glyph.ts'
import { CAP_HEIGHT, layOutLines, type Colours, type Label, type Line } from './label.ts'

/** Gives the 3D letters of some labels, or `undefined` if the typeface lacks any of them. */
export type RaiseLetters = (labels: readonly Label[], colours: Colours) => Part[] | undefined

export function createLetterRaiser(outlines: () => FontData | undefined): RaiseLetters {
  const glyphs = new Map<string, Glyph>()

  function glyphOf(character: string, data: FontData): Glyph {
    const outline = data.glyphs[character]?.o ?? ''
    const glyph = glyphs.get(character) ?? modelGlyph(outline, CAP_HEIGHT / data.resolution)
    glyphs.set(character, glyph)
    return glyph
  }

  function measure(text: string, data: FontData): number {
    const units = [...text].reduce((sum, each) => sum + (data.glyphs[each]?.ha ?? 0), 0)
    return (units / data.resolution) * CAP_HEIGHT
  }

  function raiseLine(line: Line, colours: Colours, data: FontData): Part[] {
    const stretch = line.size * line.squeeze
    let pen = line.x - (measure(line.text, data) * stretch) / 2
    return [...line.text].flatMap((character): Part[] => {
      const transform: Partial<Part> = {
        position: [pen, line.y, 0],
        scale: [stretch, line.size, line.rise],
      }
      pen += measure(character, data) * stretch
      if (character === ' ') return []
      const { top, sides } = glyphOf(character, data)
      return [
        { ...transform, geometry: top, color: colours.letter },
        { ...transform, geometry: sides, color: colours.relief },
      ]
    })
  }

  return (labels, colours) => {
    const data = outlines()
    const characters = labels.flatMap(({ text }) => [...text])
    if (!data || !characters.every((character) => character in data.glyphs)) return undefined
    return labels
      .flatMap((label) => layOutLines(label, (text) => measure(text, data)))
      .flatMap((line) => raiseLine(line, colours, data))
  }
}
