import { describe, expect, it } from 'vitest'
import { indexBank } from './bank-index.ts'
import { toPuzzle } from './board.ts'
import { findUnfairness } from './fairness.ts'

const MEMBERS = {
  Fish: ['COD', 'PIKE', 'SOLE', 'BASS'],
  Shoe: ['HEEL', 'LACE', 'TONGUE', 'UPPER'],
  Voices: ['ALTO', 'TENOR', 'TREBLE', 'SOPRANO'],
  Trees: ['OAK', 'ASH', 'ELM', 'FIR'],
  Absent: ['W', 'X', 'Y', 'Z'],
}

function setUp(changes) {
  const categories = Object.entries(MEMBERS).map(([title, members]) => ({
    id: title,
    title,
    clue: '',
    difficulty: 1,
    style: 'plain',
    families: [],
    members,
    alsoFits: [],
    barelyFits: [],
    ...changes[title],
  }))
  const board = categories.slice(0, 4).map((category) => ({ category, words: category.members }))
  return [board, indexBank({ version: 1, categories })]
}

describe('a board', () => {
  it('is fair with red herrings, and names only the convincing ones', () => {
    const dealt = setUp({ Shoe: { alsoFits: ['SOLE'] }, Voices: { barelyFits: ['BASS'] } })
    expect(findUnfairness(...dealt)).toBeUndefined()
    expect(toPuzzle(...dealt).redHerrings).toEqual([{ word: 'SOLE', decoy: 'Shoe' }])
  })

  it.each([
    ['a second solution', { Shoe: { alsoFits: ['SOLE'] }, Fish: { barelyFits: ['HEEL'] } }],
    [
      'a second solution',
      { Absent: { barelyFits: ['COD', 'PIKE', 'BASS', 'HEEL'] }, Shoe: { alsoFits: ['SOLE'] } },
    ],
    ['“Absent” makes a false group', { Absent: { alsoFits: ['COD', 'HEEL', 'ALTO', 'OAK'] } }],
    ['Too many words fit “Shoe”', { Shoe: { alsoFits: ['SOLE', 'ALTO', 'OAK'] } }],
    ['of one family', { Fish: { families: ['nature'] }, Trees: { families: ['nature'] } }],
    ['HEELS repeats a tile', { Trees: { members: ['OAK', 'ASH', 'ELM', 'HEELS'] } }],
    [
      'TREE repeats a tile or a word of a title',
      { Shoe: { members: ['HEEL', 'LACE', 'UPPER', 'TREE'] } },
    ],
    [
      'Too few groups are plain',
      { Fish: { style: 'lateral' }, Shoe: { style: 'lateral' }, Trees: { style: 'wordplay' } },
    ],
  ])('is unfair: %s', (reason, changes) => {
    expect(findUnfairness(...setUp(changes))).toContain(reason)
  })
})
