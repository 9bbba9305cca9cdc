import { BufferAttribute, type BufferGeometry } from 'three'
import { TextGeometry } from 'three/addons/geometries/TextGeometry.js'
import type { Font } from 'three/addons/loaders/FontLoader.js'
import { glyphOf } from '../sim/glyphs.ts'
import { THICKNESS } from './depths.ts'

const BEVEL = 0.028
/** Ink reflects so little that a bevel needs to be this much paler to catch the light. */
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

/** Bevelled letters about their centres of mass. Each is built when first needed, and kept. */
export function createLetterShapes(font: Font): LetterShapes {
  const shapes = new Map<string, BufferGeometry>()

  function build(char: string): BufferGeometry {
    const { centreX, centreY } = glyphOf(char)
    const depth = THICKNESS - 2 * BEVEL
    const geometry = new TextGeometry(char, {
      font,
      size: 1,
      depth,
      curveSegments: 4,
      bevelEnabled: true,
      bevelSegments: 1,
      bevelSize: BEVEL,
      bevelThickness: BEVEL,
      // Cuts the bevel into the letter, so that what is seen is what collides.
      bevelOffset: -BEVEL,
    })
    shapes.set(char, polishBevels(geometry).translate(-centreX, -centreY, -depth - BEVEL))
    return geometry
  }

  return (char) => shapes.get(char) ?? build(char)
}
