import { bakeTypeface } from '@lexicade/config/typeface'
import { ShapeGeometry, Triangle, Vector3 } from 'three'
import { Font } from 'three/addons/loaders/FontLoader.js'
import { expect, it } from 'vitest'
import { ACCENTED_CHARACTERS, PLAIN_CHARACTERS } from './characters.ts'
import { modelGlyph } from './glyph.ts'

const characters = (PLAIN_CHARACTERS + ACCENTED_CHARACTERS).replace(' ', '')
const typeface = bakeTypeface({ weight: 800, characters })
const glyphOf = (character) => modelGlyph(typeface.glyphs[character].o, 1 / typeface.resolution)

function trianglesOf(geometry) {
  const positions = geometry.toNonIndexed().getAttribute('position')
  return Array.from({ length: positions.count / 3 }, (_, at) =>
    new Triangle().setFromAttributeAndIndices(positions, 3 * at, 3 * at + 1, 3 * at + 2),
  )
}
const areaOf = (geometry) => trianglesOf(geometry).reduce((sum, each) => sum + each.getArea(), 0)

it('covers what three’s own shapes cover, holes and accents included', () => {
  const differing = Object.keys(typeface.glyphs).filter((character) => {
    const theirs = new ShapeGeometry(new Font(typeface).generateShapes(character, 1), 2)
    return Math.abs(areaOf(glyphOf(character).top) - areaOf(theirs)) > 1e-4
  })
  expect(differing).toEqual([])
})

it('faces its top up and its sides toward the player', () => {
  const normalsOf = (geometry) => trianglesOf(geometry).map((each) => each.getNormal(new Vector3()))
  const { top, sides } = glyphOf('B')
  expect(Math.min(...normalsOf(top).map(({ z }) => z))).toBeGreaterThanOrEqual(0)
  expect(Math.max(...normalsOf(sides).map(({ y }) => y))).toBeLessThan(0.3)
})

it('averages under 120 triangles a letter', () => {
  const letters = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'].map(glyphOf)
  const triangles = letters.flatMap(({ top, sides }) => [
    ...trianglesOf(top),
    ...trianglesOf(sides),
  ])
  expect(triangles.length / letters.length).toBeLessThan(120)
})
