import { BufferAttribute, type BufferGeometry } from 'three'
import { TextGeometry } from 'three/addons/geometries/TextGeometry.js'
import type { Font } from 'three/addons/loaders/FontLoader.js'
import { glyphOf } from '../sim/glyphs.ts'
import { bevelled } from './depths.ts'

const BEVEL = 0.028
/** The letters are so dark that a bevel must be this much paler to show a highlight. */
const BEVEL_SHEEN = 3

export type LetterShapes = (char: string) => BufferGeometry

function polishBevels(geometry: BufferGeometry): BufferGeometry {
  const normals = geometry.getAttribute('normal')
  const colors = new BufferAttribute(new Float32Array(normals.count * 3), 3)
  for (let vertex = 0; vertex < normals.count; vertex++) {
    const facing = normals.getZ(vertex)
    const sheen = facing > 0.01 && facing < 0.99 ? BEVEL_SHEEN : 1
    colors.setXYZ(vertex, sheen, sheen, sheen)
  }
  return geometry.setAttribute('color', colors)
}

/** Bevelled letters, centred on their centres of mass. Each is built on first use. */
export function createLetterShapes(font: Font): LetterShapes {
  const shapes = new Map<string, BufferGeometry>()

  function build(char: string): BufferGeometry {
    const { centreX, centreY } = glyphOf(char)
    const options = { ...bevelled(BEVEL), font, size: 1, curveSegments: 4 }
    const geometry = new TextGeometry(char, options)
    shapes.set(char, polishBevels(geometry).translate(-centreX, -centreY, -options.depth - BEVEL))
    return geometry
  }

  return (char) => shapes.get(char) ?? build(char)
}
