import * as v from 'valibot'
import { describe, expect, it } from 'vitest'
import { puzzleSchema } from './puzzle.ts'

const OTHERS = ['a', 'b', 'c'].map((title) => ({
  title,
  words: [1, 2, 3, 4].map((n) => title + n),
}))
const check = (words, title = 'Mine') =>
  v.safeParse(puzzleSchema, { groups: [{ title, words }, ...OTHERS] })

describe('puzzleSchema', () => {
  it('takes bare titles and words in any script, up to the limits', () => {
    expect(check(['crème brûlée', 'Αθήνα', '東京', '🦊'.repeat(30)], 'x'.repeat(80)).success).toBe(
      true,
    )
  })

  it.each([
    [['w', 'x', 'y'], '“Mine” has 3 words, and needs 4.'],
    [['w', 'x', 'y', ' A1'], '“a1” is on the board twice.'],
    [['w', 'x', 'y', ' '], 'A tile cannot be empty.'],
    [['w', 'x', 'y', 'z'.repeat(31)], `The tile “${'z'.repeat(31)}” is over 30 characters.`],
  ])('names the fault in %j', (words, message) => {
    expect(check(words).issues?.[0].message).toBe(message)
  })

  it('needs four groups', () => {
    expect(v.safeParse(puzzleSchema, { groups: OTHERS }).issues?.[0].message).toBe(
      'A puzzle needs 4 groups.',
    )
  })
})
