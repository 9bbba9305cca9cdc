import fc from 'fast-check'
import { zipSync } from 'fflate'
import * as v from 'valibot'
import { describe, expect, it } from 'vitest'
import { buildWorkbook } from '../../scripts/build-workbook.ts'
import { LessonSchema } from '../lessons/lesson.ts'
import { readLesson } from '../lessons/read-lesson.ts'
import { findPuzzleProblems } from '../puzzles/puzzle-problems.ts'
import { readPuzzles } from '../puzzles/read-puzzles.ts'
import { MAX_FILE_BYTES, MAX_WORKBOOK_BYTES, ReadError } from './file-limits.ts'
import { openSource } from './open-source.ts'
import { createReport } from './report.ts'

describe('encodings', () => {
  const text = 'café\t“5 €” – it’s'
  const utf16 = (value) => Buffer.from(value, 'utf16le')
  it.each([
    ['UTF-8', Buffer.from(text)],
    ['UTF-8 with a mark', Buffer.from(`\ufeff${text}`)],
    ['decomposed accents', Buffer.from(text.normalize('NFD'))],
    ['UTF-16LE', utf16(`\ufeff${text}`)],
    ['UTF-16BE', utf16(`\ufeff${text}`).swap16()],
    ['UTF-16 with no mark', utf16(text)],
    ['Windows-1252', Buffer.from('caf\xe9\t\x935 \x80\x94 \x96 it\x92s', 'latin1')],
  ])('reads %s', async (_name, bytes) => {
    const report = createReport()
    expect(await openSource(bytes, report)).toEqual({ kind: 'text', text })
    expect(report).toMatchObject({ warnings: [], ambiguities: [] })
  })

  it('asks about bytes that are not western text', async () => {
    const report = createReport({ encoding: 'windows-1251' })
    const source = await openSource(Buffer.from('cat\t\xea\xee\xf8\xea\xe0', 'latin1'), report)
    expect(source.text).toBe('cat\tкошка')
    expect(report.ambiguities[0].options).toContainEqual({
      value: 'windows-1251',
      label: 'Cyrillic: “cat кошка”',
    })
  })

  it('keeps UTF-8 that was cut inside a letter, and says so', async () => {
    const report = createReport()
    const source = await openSource(Buffer.from('кошка').subarray(0, -1), report)
    expect(source.text).toBe('кошк\ufffd')
    expect(report.warnings).toHaveLength(1)
  })
})

const table = (count) => `Question,Correct,Wrong\n${'Up?,yes,no\n'.repeat(count)}`
const workbook = buildWorkbook({
  Quiz: [
    ['Question', 'Correct', 'Wrong'],
    ['Up?', 'yes', 'no'],
  ],
})

describe('refusals', () => {
  it('reads up to the limit', async () => {
    expect((await readLesson(table(500))).lesson.questions).toHaveLength(500)
  })

  it.each([
    ['501 rows', () => table(501), /limit of 500 questions/],
    ['endless bad rows', () => `${table(1)}${'Up?,,no\n'.repeat(6000)}`, /limit of 500 questions/],
    ['501 terms', () => 'up\toben\n'.repeat(501), /limit of 500 questions/],
    ['seven choices', () => 'Up? {=a ~b ~c ~d ~e ~f ~g}', /at most 6 choices/],
    ['a large file', () => new Uint8Array(MAX_FILE_BYTES + 1), /limit of 5 MB/],
    ['a large paste', () => '猫'.repeat(MAX_FILE_BYTES / 2), /limit of 5 MB/],
    ['endless lines', () => 'a\n'.repeat(200_000), /limit of 100,000 lines/],
    [
      'a workbook that swells',
      () => buildWorkbook({ Quiz: ' '.repeat(MAX_WORKBOOK_BYTES) }),
      /limit of 10 MB/,
    ],
    [
      'a far-off cell',
      () => buildWorkbook({ Quiz: '<row r="99999"><c r="XFD99999"><v>1</v></c></row>' }),
      /500,000 cells/,
    ],
    ['half a workbook', () => workbook.subarray(0, 300), /cut short/],
    [
      'another archive',
      () => zipSync({ 'word/document.xml': new Uint8Array(1) }),
      /not a whole Excel workbook/,
    ],
    ['an old workbook', () => Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0), /Save it as .xlsx/],
    ['a picture', () => Uint8Array.from({ length: 999 }, (_byte, at) => at * 7), /not a text file/],
    ['half some JSON', () => '{"title": "Up', /JSON is damaged/],
    ['an empty file', () => ' \n', /empty/],
    ['a table with no questions', () => 'A,B,Answer\nx,y,A', /No column is named “Question”/],
  ])('names the cause for %s', async (_name, input, message) => {
    await expect(readLesson(input())).rejects.toThrow(message)
  })
})

describe('any input', () => {
  const seeds = [
    Buffer.from(table(3)),
    Buffer.from('Up?\nA) x\nB) y\nANSWER: B'),
    Buffer.from('::T:: Up {=a#b ~%5%c} x\n\nNo{T}'),
    Buffer.from('#html:true\n#deck column:1\nd\t<b>a</b>\t&#x41;\nd\t{{c1::b}}\tc'),
    Buffer.from('{"questions":[{"prompt":"a","choices":["b","c"],"correct":[0]}]}'),
    Buffer.from('A: a, b, c, d\nB: e, f, g, h\nC: i, j, k, l\nD: m, n, o, p'),
    workbook,
  ]
  const marks = fc.constantFrom(...Buffer.from('\n\t,;:"{}[]=~#\\'))
  const edits = fc.array(fc.tuple(fc.nat(), fc.oneof(marks, fc.nat(255))), { maxLength: 4 })
  const damaged = fc.tuple(fc.constantFrom(...seeds), edits).map(([seed, changes]) => {
    const bytes = Uint8Array.from(seed)
    for (const [at, byte] of changes) bytes[at % bytes.length] = byte
    return bytes
  })
  const key = fc.constantFrom(
    'questions',
    'prompt',
    'choices',
    'correct',
    'groups',
    'words',
    '__proto__',
  )
  const inputs = fc.oneof(
    { weight: 4, arbitrary: damaged },
    fc.uint8Array(),
    fc.anything({ key }).map((value) => JSON.stringify([value])),
  )

  it.each([
    ['lesson', async (input) => v.is(LessonSchema, (await readLesson(input)).lesson)],
    [
      'puzzle',
      async (input) => (await readPuzzles(input)).puzzles.flatMap(findPuzzleProblems).length === 0,
    ],
  ])('gives a valid %s or a ReadError', async (_name, readsValidly) => {
    await fc.assert(
      fc.asyncProperty(inputs, async (input) => {
        expect(
          await readsValidly(input).catch((error) => error instanceof ReadError || error),
        ).toBe(true)
      }),
      { numRuns: 1000 },
    )
  })
})
