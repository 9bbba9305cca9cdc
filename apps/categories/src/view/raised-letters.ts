import type { Part } from '@lexicade/engine-core/modelling'
import { ExtrudeGeometry, type BufferGeometry } from 'three'
import { Font, type FontData } from 'three/addons/loaders/FontLoader.js'
import { CAP_HEIGHT, setLines, type Inks, type Label, type Line } from './label.ts'
import { keepTriangles } from './visible-triangles.ts'

const CURVE_SEGMENTS = 2

interface Glyph {
  top: BufferGeometry
  sides: BufferGeometry
}

/** Gives the 3D letters of some labels, or `undefined` if the typeface lacks any of them. */
export type RaiseLetters = (labels: readonly Label[], inks: Inks) => Part[] | undefined

export function createLetterRaiser(outlines: () => FontData | undefined): RaiseLetters {
  const glyphs = new Map<string, Glyph>()

  function glyphOf(character: string, data: FontData): Glyph {
    const known = glyphs.get(character)
    if (known) return known
    const shapes = new Font(data).generateShapes(character, CAP_HEIGHT)
    const solid = new ExtrudeGeometry(shapes, {
      bevelEnabled: false,
      curveSegments: CURVE_SEGMENTS,
    })
    const glyph = {
      top: keepTriangles(solid, ({ z }) => z > 0.5),
      sides: keepTriangles(solid, ({ y, z }) => Math.abs(z) < 0.5 && y < 0.3),
    }
    glyphs.set(character, glyph)
    return glyph
  }

  function measure(text: string, data: FontData): number {
    const units = [...text].reduce((sum, each) => sum + (data.glyphs[each]?.ha ?? 0), 0)
    return (units / data.resolution) * CAP_HEIGHT
  }

  function raiseLine(line: Line, inks: Inks, data: FontData): Part[] {
    const stretch = line.size * line.squeeze
    let pen = line.x - (measure(line.text, data) * stretch) / 2
    return [...line.text].flatMap((character): Part[] => {
      const place: Partial<Part> = {
        position: [pen, line.y, 0],
        scale: [stretch, line.size, line.rise],
      }
      pen += measure(character, data) * stretch
      if (character === ' ') return []
      const { top, sides } = glyphOf(character, data)
      return [
        { ...place, geometry: top, color: inks.letter },
        { ...place, geometry: sides, color: inks.relief },
      ]
    })
  }

  return (labels, inks) => {
    const data = outlines()
    const characters = labels.flatMap(({ text }) => [...text])
    if (!data || !characters.every((character) => character in data.glyphs)) return undefined
    return labels
      .flatMap((label) => setLines(label, (text) => measure(text, data)))
      .flatMap((line) => raiseLine(line, inks, data))
  }
}
