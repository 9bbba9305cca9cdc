import { WordListSchema } from '@lexicade/word-data/word-list'
import fc from 'fast-check'
import * as v from 'valibot'
import { describe, expect, test } from 'vitest'
import { finishDraft } from './draft.ts'
import { deleteRow, insertRow, moveRow, setCells, swapSides } from './list-edits.ts'
import { isManyCells, parseCells, pasteCells } from './paste-cells.ts'

const listOf = (...entries) => ({ title: 'T', lang: 'en', meaningLang: 'es', entries })
const words = (...terms) => listOf(...terms.map((term) => ({ term })))
const termsOf = ({ entries }) => entries.map(({ term }) => term)
const full = words(...Array.from({ length: 500 }, (_, at) => `w${at}`))
const paste = async (list, row, field, text) =>
  pasteCells(list, { row, field }, await parseCells(text), (name) => name === 'cat')

describe('rows', () => {
  test('are inserted, moved and deleted, and no blank one is kept at the end', () => {
    const list = words('a', 'b')
    expect(termsOf(insertRow(list, 1))).toEqual(['a', '', 'b'])
    expect(termsOf(moveRow(list, 1, 0))).toEqual(['b', 'a'])
    expect(termsOf(deleteRow(insertRow(list, 1), 2))).toEqual(['a'])
    for (const same of [moveRow(list, 0, -1), moveRow(list, 1, 2), deleteRow(list, 2)]) {
      expect(same).toBe(list)
    }
  })

  test('past a limit, a change is refused by name', async () => {
    expect(() => insertRow(full, 3)).toThrow('at most 500 entries')
    await expect(paste(full, 499, 'term', 'a\nb\nc')).rejects.toThrow('would make 502')
    expect(() => setCells(full, [{ row: 2, field: 'group', text: 'x'.repeat(81) }])).toThrow(
      'Row 3: the group would pass the limit of 80',
    )
    expect(() => swapSides(listOf({ term: 'a', meaning: 'x'.repeat(301) }))).toThrow('limit of 300')
  })
})

describe('pasting', () => {
  test('writes over cells from the focused one, and keeps blanks, quotes and line ends', async () => {
    const text = 'uno\t"Say ""one""\r\nnow"\r\n\t\r\n\t5" nail\r\n'
    const { list } = await paste(words('zero', 'one', 'two', 'three'), 1, 'meaning', text)
    expect(list.entries).toEqual([
      { term: 'zero' },
      { term: 'one', meaning: 'uno', example: 'Say "one"\nnow' },
      { term: 'two' },
      { term: 'three', example: '5" nail' },
    ])
  })

  test('names the cells that have no column', async () => {
    const { list, leftOut } = await paste(words('a', 'b'), 0, 'group', 'g\tcat\textra\nh\tnoun')
    expect(list.entries).toEqual([
      { term: 'a', group: 'g', picture: 'cat' },
      { term: 'b', group: 'h' },
    ])
    expect(leftOut).toEqual(['extra', 'noun'])
  })

  test('one cell is not many', () => {
    expect(['a, b', 'a\r\n', 'a\tb', 'a\nb'].map(isManyCells)).toEqual([false, false, true, true])
  })
})

const text = fc.constantFrom('', ' ', 'a', ' b ', '猫')
const entries = fc.array(
  fc.record({ term: text, meaning: text, example: text, group: text }, { requiredKeys: ['term'] }),
)

describe('swapping sides', () => {
  test('swaps the languages too, and leaves a word with no meaning in place', () => {
    expect(
      swapSides(listOf({ term: 'cat', meaning: 'gato', group: 'Pets' }, { term: 'dog' })),
    ).toEqual({
      ...listOf({ term: 'gato', meaning: 'cat', group: 'Pets' }, { term: 'dog' }),
      lang: 'es',
      meaningLang: 'en',
    })
    expect(() => swapSides(words('cat'))).toThrow('nothing to swap')
  })

  test('twice gives any list back', () => {
    fc.assert(
      fc.property(entries, (rest) => {
        const list = listOf({ term: 'cat', meaning: 'gato' }, ...rest)
        expect(swapSides(swapSides(list))).toEqual(list)
      }),
    )
  })
})

test('a finished draft is always a valid list, and a bare spelling list is finished', () => {
  fc.assert(
    fc.property(entries, (all) => {
      const finished = finishDraft(listOf(...all))
      expect(!finished || v.is(WordListSchema, finished)).toBe(true)
    }),
  )
  expect(finishDraft({ title: ' ', lang: 'en', entries: [{ term: ' a ' }, { term: '' }] })).toEqual(
    {
      title: 'Untitled list',
      lang: 'en',
      entries: [{ term: 'a' }],
    },
  )
  expect(finishDraft(listOf({ term: 'a' }, { term: '', meaning: 'b' }))).toBeUndefined()
})
