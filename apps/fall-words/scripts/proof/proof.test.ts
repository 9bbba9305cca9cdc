import { expect, it } from 'vitest'
import { attempt } from '../../src/content/attempt.ts'
import { IDEAS } from '../../src/content/ideas.ts'
import { CHAPTERS, LEVELS } from '../../src/content/levels.ts'
import { peg } from '../../src/sim/element-kit.ts'
import { wins } from '../../src/sim/replay.ts'
import { writeAttempt } from './attempts.ts'
import { changesStage, findIdeaFaults } from './idea-faults.ts'
import { findLoneWin } from './lone-letters.ts'
import { findOtherWordFaults, findSolutionFaults } from './solution-faults.ts'

const named = (id) => LEVELS.find((level) => level.id === id)!

it('gives each level of the campaign an idea of its own', () => {
  const ids = CHAPTERS.slice(0, -1).flatMap(({ levels }) => levels.map(({ id }) => id))
  expect(Object.keys(IDEAS).toSorted()).toEqual(ids.toSorted())
  expect(new Set(Object.values(IDEAS).map(({ idea }) => idea)).size).toBe(ids.length)
})

it('writes an attempt as it reads one', () => {
  const shorthand = '~-1,5,2.2,4 WET@10:0.5 a-see@18/0,0,-3'
  expect(writeAttempt(attempt(shorthand))).toBe(shorthand)
})

it('refuses a solution that is no word, and a level with one winning word', () => {
  const level = { ...named('hello'), solution: attempt('HELLQ@17') }
  expect(findSolutionFaults(level).join()).toContain('not a common word')
  expect(findOtherWordFaults(level, { ...IDEAS.hello!, others: [] })).toHaveLength(1)
})

it('finds out a piece that is only scenery', () => {
  const level = { ...named('hello'), elements: [...named('hello').elements, peg(4.8, 0.2)] }
  expect(findIdeaFaults(level, { idea: '', needs: { piece: 'peg' } }).join()).toContain('without')
})

it('tells a word that changes the stage from two errands', () => {
  expect([changesStage(named('stopgap')), changesStage(named('boing'))]).toEqual([true, false])
})

it('finds the lone letter that wins Letterbox', () => {
  expect(wins(named('letterbox'), findLoneWin(named('letterbox'))!)).toBe(true)
})
