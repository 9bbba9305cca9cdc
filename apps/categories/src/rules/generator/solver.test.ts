import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { solutions } from './solver.ts'

/** Each category is the string of the one-letter words that it fits. */
const solve = (words, categories) => [
  ...solutions([...words], (word) => categories.filter((category) => category.includes(word))),
]

/** Tries every partition, with none of the solver's bit sets or pruning. */
function countByBruteForce(words, categories) {
  if (words.length === 0) return 1
  const [first, ...rest] = words
  let count = 0
  for (const [i, second] of rest.entries())
    for (const [j, third] of rest.slice(i + 1).entries())
      for (const fourth of rest.slice(i + j + 2)) {
        const group = [first, second, third, fourth]
        if (!categories.some((category) => group.every((word) => category.includes(word)))) continue
        count += countByBruteForce(
          rest.filter((word) => !group.includes(word)),
          categories,
        )
      }
  return count
}

const BOARD = 'abcdefghijklmnop'

describe('the exact-cover solver', () => {
  it('finds one solution despite red herrings', () => {
    const [only, ...others] = solve(BOARD, ['abcde', 'efghi', 'ijkl', 'mnop'])
    expect(only.map((group) => group.join(''))).toEqual(['abcd', 'efgh', 'ijkl', 'mnop'])
    expect(others).toEqual([])
  })

  it('finds the second solution when words can swap groups, even round three groups', () => {
    expect(solve(BOARD, ['abcde', 'efgha', 'ijkl', 'mnop'])).toHaveLength(2)
    expect(solve(BOARD, ['abcde', 'efghi', 'ijkla', 'mnop'])).toHaveLength(2)
  })

  it('counts a split once, however many categories describe it', () => {
    expect(solve(BOARD, ['abcd', 'abcdz', 'efgh', 'ijkl', 'mnop'])).toHaveLength(1)
  })

  it('finds nothing when a word fits no category', () => {
    expect(solve(BOARD, ['abcd', 'efgh', 'ijkl', 'mnoa'])).toEqual([])
  })

  it('agrees with brute force', () => {
    const strays = fc.subarray([...BOARD], { maxLength: 4 }).map((words) => words.join(''))
    fc.assert(
      fc.property(fc.array(strays, { minLength: 6, maxLength: 6 }), (extras) => {
        const planted = ['abcd', 'efgh', 'ijkl', 'mnop', 'ae', 'im']
        const categories = [...new Set(planted.map((words, at) => words + extras[at]))]
        expect(solve(BOARD, categories)).toHaveLength(countByBruteForce([...BOARD], categories))
      }),
    )
  })
})
