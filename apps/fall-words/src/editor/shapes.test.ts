import { bakeTypeface } from '@lexicade/config/typeface'
import { Box3, type BufferAttribute } from 'three'
import { Font } from 'three/addons/loaders/FontLoader.js'
import { expect, it } from 'vitest'
import { glyphOf, LETTERS } from '../sim/glyphs.ts'
import { piecesOf } from '../sim/pieces.ts'
import { createLetterShapes } from '../view/letter-shapes.ts'
import { createScenery } from '../view/scenery.ts'
import { SAMPLES } from './catalogue.ts'
import { propertiesOf, stepValue } from './properties.ts'

const boundsOf = (geometry) =>
  new Box3().setFromBufferAttribute(geometry.getAttribute('position') as BufferAttribute)

function drawn(elements) {
  const scenery = createScenery()
  scenery.show(elements.flatMap(piecesOf))
  scenery.draw([], 0, true)
  return scenery.mesh.geometry
}

it('draws every letter where its collision shape is', () => {
  const shapeOf = createLetterShapes(
    new Font(bakeTypeface({ weight: 500, characters: LETTERS.join('') }) as never),
  )
  const misfits = LETTERS.filter((char) => {
    const { min, max } = boundsOf(shapeOf(char))
    return (
      Math.abs(min.x - glyphOf(char).left) > 0.03 || Math.abs(max.x - glyphOf(char).right) > 0.03
    )
  })
  expect(misfits).toEqual([])
})

it('draws a turned platform at its true size and place', () => {
  const { min, max } = boundsOf(
    drawn([{ ...SAMPLES.platform, x: 2, y: 4, width: 3, height: 1, angle: 90 }]),
  )
  expect([min.x, max.x, min.y, max.y]).toEqual(
    [1.5, 2.5, 2.5, 5.5].map((edge) => expect.closeTo(edge, 1)),
  )
})

it('draws each of 198 long bridges with under a quarter of the vertices of one alone', () => {
  const verticesOf = (count) =>
    drawn(Array(count).fill({ ...SAMPLES.bridge, width: 12 })).getAttribute('position').count
  expect(verticesOf(198) / 198).toBeLessThan(verticesOf(1) / 4)
})

it('gives a shadow to one large platform, but not to a heap of them', () => {
  const hasShadow = (count) => {
    const scenery = createScenery()
    scenery.show(
      Array(count)
        .fill({ ...SAMPLES.platform, width: 10, height: 9 })
        .flatMap(piecesOf),
    )
    return scenery.hasShadow()
  }
  expect([1, 198].map(hasShadow)).toEqual([true, false])
})

const solids = Object.values(SAMPLES).filter((sample) => piecesOf(sample).length > 0)

it.each(solids)('draws a $kind at both ends of every range', (sample) => {
  const extremes = [-999, 999].flatMap((steps) =>
    propertiesOf(sample).map((name) => stepValue(sample, name, steps)),
  )
  const { array } = drawn(extremes).getAttribute('position')
  expect(array.length).toBeGreaterThan(0)
  expect(array.every((coordinate) => Math.abs(coordinate) < 30)).toBe(true)
})
