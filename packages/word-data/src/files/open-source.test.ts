import fc from 'fast-check'
import { strToU8, zipSync } from 'fflate'
import * as v from 'valibot'
import { describe, expect, it } from 'vitest'
import { buildWorkbook } from '../../scripts/build-workbook.ts'
import { LessonSchema } from '../lessons/lesson.ts'
import { LIST_LIMITS } from '../lists/word-list.ts'
import { writeListJson } from '../lists/write-list.ts'
import { findPuzzleProblems } from '../puzzles/puzzle-problems.ts'
import { readPuzzles } from '../puzzles/read-puzzles.ts'
import { readLesson } from '../readers/read-lesson.ts'
import { MAX_FILE_BYTES, MAX_WORKBOOK_BYTES, ReadError } from './file-limits.ts'
import { openSource } from './open-source.ts'
import { createReport } from './report.ts'

const open = (input) => openSource(input, createReport())
const utf16 = (text) => Buffer.from(text, 'utf16le')
const latin1 = (text) => Buffer.from(text, 'latin1')
const zipOf = (name, text = '') => zipSync({ [name]: strToU8(text) }, { level: 1 })

describe('encodings', () => {
  const text = 'a small restaurant\tcafé\nthe price of a coffee\t“5 €” – it’s cheap'
  it.each([
    ['UTF-8', Buffer.from(text)],
    ['UTF-8 with a mark', Buffer.from(`\ufeff${text}`)],
    ['decomposed accents', Buffer.from(text.normalize('NFD'))],
    ['UTF-16LE', utf16(`\ufeff${text}`)],
    ['UTF-16BE', utf16(`\ufeff${text}`).swap16()],
    ['UTF-16 with no mark', utf16(text)],
  ])('reads %s without asking', async (_name, bytes) => {
    const report = createReport()
    expect(await openSource(bytes, report)).toEqual({ kind: 'text', text })
    expect(report).toMatchObject({ warnings: [], ambiguities: [] })
  })

  it.each([
    [
      'windows-1252',
      'door\tT\xfcr\nsister\ts\x9cur\n\x935 \x80\x94',
      'door\tTür\nsister\tsœur\n“5 €”',
    ],
    ['windows-1251', 'cat\t\xea\xee\xf8\xea\xe0', 'cat\tкошка'],
  ])('detects %s, and offers the others', async (chosen, bytes, read) => {
    const report = createReport()
    expect((await openSource(latin1(bytes), report)).text).toBe(read)
    expect(report.ambiguities).toMatchObject([{ id: 'encoding', chosen, decided: false }])
  })

  it('takes the encoding that was chosen, and shows how each one reads', async () => {
    const report = createReport({ encoding: 'macintosh' })
    expect((await openSource(latin1('boy\tni\x96o'), report)).text).toBe('boy\tniño')
    expect(report.ambiguities[0].options).toContainEqual({
      value: 'macintosh',
      label: 'Mac Roman: “niño”',
    })
  })

  it('reads text that begins as a bitmap does, or whose accents come late', async () => {
    for (const each of ['BMI,body mass index', `${'plain words\n'.repeat(30_000)}café`]) {
      expect((await open(Buffer.from(each))).text).toBe(each)
    }
  })

  it('keeps UTF-8 that was cut inside a letter, and says so', async () => {
    const report = createReport()
    const source = await openSource(Buffer.from('кошка').subarray(0, -1), report)
    expect(source.text).toBe('кошк\ufffd')
    expect(report.warnings).toHaveLength(1)
  })
})

it('reads XML with its attributes, entities and numbers as written', async () => {
  const xml = `<?xml version="1.0"?><quiz><a n="1">007</a><a><![CDATA[<b>&amp;]]></a><b>&#233;&amp;</b></quiz>`
  expect(await open(xml)).toEqual({
    kind: 'xml',
    value: { quiz: { a: [{ '@n': '1', '#text': '007' }, '<b>&amp;'], b: 'é&' } },
  })
})

it('opens the largest word list that can be exported', { timeout: 60_000 }, async () => {
  const entry = { picture: 'data:image/png;base64,'.padEnd(LIST_LIMITS.ownPicture, 'A') }
  for (const name of ['term', 'meaning', 'example', 'group']) {
    entry[name] = '猫'.repeat(LIST_LIMITS[name])
  }
  const list = { title: 'Cats', lang: 'ja', entries: Array(LIST_LIMITS.entries).fill(entry) }
  const { value } = await open(Buffer.from(writeListJson(list)))
  expect(value.entries).toHaveLength(500)
  expect(value.entries.at(-1)).toEqual(entry)
})

const table = (count) => `Question,Correct,Wrong\n${'Up?,yes,no\n'.repeat(count)}`
const workbook = buildWorkbook({
  Quiz: [
    ['Question', 'Correct', 'Wrong'],
    ['Up?', 'yes', 'no'],
  ],
})

describe('refusals', { timeout: 60_000 }, () => {
  const ods = '<manifest media-type="application/vnd.oasis.opendocument.spreadsheet"/>'
  it.each([
    ['a large file', () => new Uint8Array(MAX_FILE_BYTES + 1), /limit of 25 MB. Copy/],
    ['a large paste', () => '猫'.repeat(MAX_FILE_BYTES / 2), /limit of 25 MB. Copy/],
    ['a long text', () => 'a'.repeat(6e6), /text is larger than the limit of 5 MB/],
    ['endless lines', () => 'a\n'.repeat(200_000), /limit of 100,000 lines. Copy/],
    ['a zip bomb', () => zipOf('xl/workbook.xml', ' '.repeat(MAX_WORKBOOK_BYTES + 1)), /64 MB/],
    ['a long document', () => zipOf('word/document.xml', ' '.repeat(11e6)), /10 MB/],
    ['half a workbook', () => workbook.subarray(0, 300), /cut short/],
    ['a broken document', () => zipOf('word/document.xml', '<a/>'), /damaged/],
    ['H5P', () => zipOf('h5p.json'), /H5P activity.*paste/],
    ['OpenDocument', () => zipOf('META-INF/manifest.xml', ods), /\.ods.*Save it as .xlsx/],
    ['PowerPoint', () => zipOf('ppt/presentation.xml'), /PowerPoint.*paste/],
    ['an Anki package', () => zipOf('collection.anki21b'), /Notes in Plain Text/],
    ['another archive', () => zipOf('words.csv'), /Unzip it/],
    ['an old workbook', () => Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0), /Save it as .xlsx/],
    ['a picture', () => Uint8Array.from({ length: 999 }, (_byte, at) => at * 7), /not a text file/],
    ['a web page', () => '<!DOCTYPE html><p>a, b', /web page/],
    ['half some JSON', () => '{\n"title": "Up', /JSON is damaged.*line 2/],
    ['endless nesting', () => '['.repeat(1e6), /nested too deeply/],
    ['half some XML', () => '<?xml version="1.0"?><quiz><question>', /XML is damaged/],
    ['an empty file', () => ' \n', /empty/],
  ])('names the cause for %s', async (_name, input, message) => {
    await expect(open(input())).rejects.toThrow(message)
  })
})

describe('any input', { timeout: 60_000 }, () => {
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

it.each([
  'boy;niño\nyear;año\nbathroom;baño',
  'father;père\nmother;mère',
  'no;não\nlessons;lições',
])('the short western list %j is not taken for Central European', async (text) => {
  expect((await openSource(latin1(text), createReport())).text).toBe(text)
})
