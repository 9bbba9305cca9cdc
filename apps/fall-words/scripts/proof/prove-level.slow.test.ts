import { readDictionary } from '@lexicade/word-data/node'
import { expect, it } from 'vitest'
import { CHAPTERS, LEVELS } from '../../src/content/levels.ts'
import { enoughResistRepeats, proveLevel } from './prove-level.ts'

const dictionary = await readDictionary()
const proofs = new Map()

function proofOf(level) {
  const isFirstChapter = CHAPTERS[0].levels.includes(level)
  if (!proofs.has(level)) proofs.set(level, proveLevel(level, isFirstChapter, dictionary))
  return proofs.get(level)
}

it.each(LEVELS)('$name is won by thought, and seldom by luck', (level) => {
  expect(proofOf(level).faults).toEqual([])
})

it('has at least half of the later levels resist one letter repeated', () => {
  const laterLevels = CHAPTERS.slice(1).flatMap(({ levels }) => levels)
  expect(enoughResistRepeats(laterLevels.map(proofOf))).toBe(true)
})
