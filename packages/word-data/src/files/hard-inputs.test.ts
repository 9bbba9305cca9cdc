import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { buildWorkbook } from '../../scripts/build-workbook.ts'
import { readLesson } from '../lessons/read-lesson.ts'
import { readPuzzles } from '../puzzles/read-puzzles.ts'
import { replaceMatches } from './bulk-replace.ts'
import { parseCsv } from './csv.ts'
import { MAX_JSON_NAMES, MAX_JSON_VALUES } from './file-limits.ts'
import { parseJson } from './json.ts'
import { tidyText } from './tidy-text.ts'

const list = (count) => `[${'1,'.repeat(count)}]`
const fields = (count) => `{${Array.from({ length: count }, (_field, at) => `"${at}":1`).join()}}`

describe('JSON', () => {
  it.each([
    ['[1, /* ] */ 2, // two\n /**/ ]', [1, 2]],
    ['{"a": "// \\" ,] /*", "b\\\\": [[], {},],} /* open', { a: '// " ,] /*', 'b\\': [[], {}] }],
  ])('reads %j', (text, value) => {
    expect(parseJson(text)).toEqual(value)
  })

  it('reads what JSON.stringify writes', () => {
    fc.assert(
      fc.property(fc.json(), (text) => {
        expect(parseJson(text)).toEqual(JSON.parse(text))
      }),
    )
  })

  it('reads up to its limits and no further', () => {
    expect(parseJson(list(MAX_JSON_VALUES - 1))).toHaveLength(MAX_JSON_VALUES - 1)
    expect(() => parseJson(list(MAX_JSON_VALUES))).toThrow(/limit of 750,000 values/)
    expect(Object.keys(parseJson(fields(MAX_JSON_NAMES)))).toHaveLength(MAX_JSON_NAMES)
    expect(() => parseJson(fields(MAX_JSON_NAMES + 1))).toThrow(/60,000 different field names/)
  })
})

it.each([
  ['endless nesting', () => '['.repeat(1e6), /limit of 750,000 values/],
  ['endless groups', () => 'T: a, b, c, d\n'.repeat(40_001), /limit of 10,000 puzzles/],
  ['endless rows', () => buildWorkbook({ Quiz: '<row></row>'.repeat(300_001) }), /300,000 rows/],
  [
    'an endless tag',
    () => buildWorkbook({ Quiz: `<row a="${'a'.repeat(6e5)}"/>` }),
    /500,000 characters/,
  ],
])('names the limit for %s', async (_name, input, message) => {
  await expect(readPuzzles(input())).rejects.toThrow(message)
})

it.each([
  ['spaces', ' '.repeat(1e6)],
  ['a comment', `<!--${'<a>'.repeat(2e5)}-->`],
  ['blank rows', '<row/>'.repeat(300_001)],
  ['one endless cell', [['a&'.repeat(2e5)]]],
])('reads a workbook whose other sheet is padded with %s', async (_name, Notes) => {
  const Quiz = [
    ['Question', 'Correct', 'Wrong'],
    ['Up?', 'yes', 'no'],
  ]
  const { lesson } = await readLesson(buildWorkbook({ Quiz, Notes }))
  expect(lesson.questions).toEqual([{ prompt: 'Up?', choices: ['yes', 'no'], correct: [0] }])
})

it('orders up to 30 marks on a letter, and leaves a larger heap as it is', () => {
  const marks = '\u0301\u0323'.repeat(15)
  for (let indent = 0; indent < 20; indent++) {
    const start = 'x'.repeat(indent)
    expect(tidyText(`${start}a${marks}`)).toBe(`${start}a${marks}`.normalize())
    expect(tidyText(`${start}a${marks}\u0301 e\u0301`)).toBe(`${start}a${marks}\u0301 é`)
  }
})

it('keeps cells with quotation marks apart from cells that look like their stand-ins', async () => {
  const [row] = await parseCsv('"a ""b""","""0","0,1,"0",""', ',')
  expect(row.cells).toEqual(['a "b"', '"0', '"0', '1', '0', ''])
})

it('lets an escaped backslash in GIFT escape nothing', async () => {
  const { lesson } = await readLesson(String.raw`C:\\n \= \\{=a\\~b\~}`)
  expect(lesson.questions).toEqual([{ prompt: 'C:\\n = \\', choices: ['a\\', 'b~'], correct: [0] }])
})

it('replaces across chunks as String.replace does', () => {
  const text = 'a😀b-cc'.repeat(9000)
  const swap = (found) => (found === 'b' ? '' : found.toUpperCase())
  expect(replaceMatches(text, /b|c+|😀/gu, ([found]) => swap(found))).toBe(
    text.replace(/b|c+|😀/gu, swap),
  )
})
