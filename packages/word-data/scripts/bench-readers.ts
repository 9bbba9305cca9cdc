import { percentile, printBenchmark, type BenchmarkRow } from '@lexicade/config/benchmark'
import {
  MAX_TEXT_LENGTH,
  MAX_READ_SECONDS,
  MAX_WORKBOOK_BYTES,
  ReadError,
} from '../src/files/file-limits.ts'
import type { Input } from '../src/files/open-source.ts'
import { LIST_LIMITS } from '../src/lists/word-list.ts'
import { writeListJson } from '../src/lists/write-list.ts'
import { readPuzzles } from '../src/puzzles/read-puzzles.ts'
import { readMaterial } from '../src/readers/read-material.ts'
import { buildWorkbook } from './build-workbook.ts'

type Reader = (input: Input) => Promise<unknown>

const USUAL_COUNT = 50
const HEADER = ['Question', 'A', 'B', 'C', 'Answer']

async function medianReadMs(read: Reader, input: Input, runs: number): Promise<number> {
  const times: number[] = []
  for (let run = 0; run < runs; run++) {
    const start = performance.now()
    await read(input).catch((error: unknown) => {
      if (!(error instanceof ReadError)) throw error
    })
    times.push(performance.now() - start)
  }
  return percentile(times, 0.5)
}

const repeat = <Item>(count: number, make: (n: number) => Item): Item[] =>
  Array.from({ length: count }, (_item, n) => make(n))
const lines = (make: (n: number) => string) => (count: number) => repeat(count, make).join('\n')
const table = (count: number): string[][] => [
  HEADER,
  ...repeat(count, (n) => [`Word ${n}?`, 'one', 'two', 'six', 'B']),
]

const FORMATS: [string, Reader, (count: number) => Input][] = [
  ['CSV', readMaterial, (count) => table(count).join('\n')],
  ['Workbook', readMaterial, (count) => buildWorkbook({ Quiz: table(count) })],
  ['Terms', readMaterial, lines((n) => `term${n}\tthe meaning of ${n}`)],
  ['Aiken', readMaterial, lines((n) => `Word ${n}?\nA) one\nB) two\nANSWER: B`)],
  ['GIFT', readMaterial, lines((n) => `Word ${n}? {~one =two}\n`)],
  [
    'Typed puzzles',
    readPuzzles,
    (count) => lines((n) => `T${n}: a${n}, b${n}, c${n}, d${n}`)(count * 4),
  ],
]

/** A beginning, then a piece repeated to the limit on text: inputs that slow a parser. */
const NONSENSE = [
  ...['"', ',', ' ', 'a', 'a:', '{~', '<', '\u0301\u0323'].map((piece) => ['x', piece]),
  [`${HEADER.join()}\nUp?,a,b,c,`, '"'],
  ['', `T: ${'a long word, '.repeat(40)}\n`],
  ['#html:true\na\t', '<a {{c1::[sound:'],
  ['[', '"a",'],
]

async function slowestNonsense(read: Reader): Promise<{ value: number; detail: string }> {
  let slowest = { value: 0, detail: '' }
  for (const [start = '', piece = ''] of NONSENSE) {
    const count = Math.floor((MAX_TEXT_LENGTH - start.length) / Buffer.byteLength(piece))
    const value = await medianReadMs(read, Buffer.from(start + piece.repeat(count)), 1)
    if (value > slowest.value) slowest = { value, detail: JSON.stringify(piece.slice(0, 20)) }
  }
  return slowest
}

const picture = 'data:image/png;base64,'.padEnd(LIST_LIMITS.ownPicture, 'A')
const entries = repeat(LIST_LIMITS.entries, (n) => ({ term: `café ${n}`, picture }))
const blankRow = `<row>${'<c r="AA100" s="12"/>'.repeat(26)}</row>`
const padded = (bytes: number): Input =>
  buildWorkbook({ Quiz: table(USUAL_COUNT), Blank: blankRow.repeat(bytes / blankRow.length) })

const LARGE_FILES: [string, Input][] = [
  [
    'A list with 500 own pictures',
    Buffer.from(writeListJson({ title: 'Cafés', lang: 'en', entries })),
  ],
  ['A workbook just within its limit', padded(MAX_WORKBOOK_BYTES * 0.99)],
  ['Refusing a workbook past its limit', padded(MAX_WORKBOOK_BYTES * 2)],
]

const rows: BenchmarkRow[] = []
for (const [name, read, make] of FORMATS) {
  const large = await medianReadMs(read, make(USUAL_COUNT * 10), 21)
  const usual = await medianReadMs(read, make(USUAL_COUNT), 21)
  const detail = `${usual.toFixed(1)} ms, ${large.toFixed(1)} ms`
  rows.push({
    name: `${name}: 500 against 50`,
    value: large / usual,
    unit: '×',
    atMost: 15,
    detail,
  })
}
const limit = { unit: 'ms', atMost: MAX_READ_SECONDS * 1000 }
for (const [name, input] of LARGE_FILES) {
  rows.push({ name, value: await medianReadMs(readMaterial, input, 3), ...limit })
}
rows.push(
  {
    name: 'Slowest 5 MB of nonsense, as material',
    ...limit,
    ...(await slowestNonsense(readMaterial)),
  },
  {
    name: 'Slowest 5 MB of nonsense, as puzzles',
    ...limit,
    ...(await slowestNonsense(readPuzzles)),
  },
)
printBenchmark('File readers', rows)
