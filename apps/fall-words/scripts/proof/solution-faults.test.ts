import { readDictionary } from '@lexicade/word-data/node'
import { expect, it } from 'vitest'
import { SOLUTIONS } from '../../src/content/level-solutions.ts'
import { LEVELS } from '../../src/content/levels.ts'
import { findSolutionFaults } from './solution-faults.ts'

const dictionary = await readDictionary()

it.each(LEVELS)('$name has a three-star solution that forgives a small slip', (level) => {
  expect(findSolutionFaults(level, SOLUTIONS[level.id], dictionary)).toEqual([])
})
