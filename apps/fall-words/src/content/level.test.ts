import * as v from 'valibot'
import { expect, it } from 'vitest'
import { bar, peg, star } from '../sim/element-kit.ts'
import { draftSchema, levelSchema } from './level.ts'

const level = { id: 'a', name: 'A', hint: '', ink: 5, par: 4, start: 0, elements: [star(0, 5)] }
const withElements = (...elements) => ({ elements: [star(0, 5), ...elements] })

it('takes a level at its limits', () => {
  const largest = { ...level, ink: 60, ...withElements(...Array(199).fill(peg(0, 0))) }
  expect(v.parse(levelSchema, largest)).toEqual(largest)
})

it('takes a draft that has no star yet', () => {
  expect(v.is(draftSchema, { ...level, elements: [] })).toBe(true)
})

it.each([
  [withElements(...Array(200).fill(peg(0, 0))), 'A level can have at most 200 elements.'],
  [{ ink: 61 }, 'A level’s ink must be from 1 to 60 letters.'],
  [{ par: 6 }, 'A level’s par cannot be more than its ink.'],
  [{ elements: [peg(0, 0)] }, 'A level needs a star.'],
  [{ name: 'x'.repeat(41) }, 'A level’s name must be text of at most 40 characters.'],
  [withElements({ kind: 'cannon' }), 'The level has an element of an unknown kind.'],
  [withElements(peg(9, 0)), 'An element’s x must be a number from -5 to 5.'],
  [withElements(peg(0, NaN)), 'An element’s y must be a number from 0 to 10.'],
  [withElements({ ...bar(0, 0, 1, 0), angle: 0.5 }), 'An element’s angle must be a whole number.'],
])('names what is wrong (%#)', (change, message) => {
  expect(v.safeParse(levelSchema, { ...level, ...change }).issues[0].message).toBe(message)
})
