import { percentile, printBenchmark, type BenchmarkRow } from '@lexicade/config/benchmark'
import { MAX_FILE_BYTES, ReadError } from '../src/files/file-limits.ts'
import type { Input } from '../src/files/open-source.ts'
import { readPuzzles } from '../src/puzzles/read-puzzles.ts'
import { readLesson } from '../src/readers/read-lesson.ts'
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
  ['CSV', readLesson, (count) => table(count).join('\n')],
  ['Workbook', readLesson, (count) => buildWorkbook({ Quiz: table(count) })],
  ['Terms', readLesson, lines((n) => `term${n}\tthe meaning of ${n}`)],
  ['Aiken', readLesson, lines((n) => `Word ${n}?\nA) one\nB) two\nANSWER: B`)],
  ['GIFT', readLesson, lines((n) => `Word ${n}? {~one =two}\n`)],
  [
    'Typed puzzles',
    readPuzzles,
    (count) => lines((n) => `T${n}: a${n}, b${n}, c${n}, d${n}`)(count * 4),
  ],
]

/** A beginning, then a piece repeated to the size limit: the inputs that slow a parser most. */
const WORST_CASES = [
  ...['"', ',"', ',', ' ', '\n', 'a', 'a:', '{', '{~', '<', '[', "'", '/*', '\u0301', 'a - b;'].map(
    (piece) => ['x', piece],
  ),
  [`${HEADER.join()}\n`, `${'a long question '.repeat(4)},a,b,c,A\n`],
  [`${HEADER.join()}\n`, `${'a long question '.repeat(4)},a,b,c,no\n`],
  ['', `${'a,'.repeat(40)}\n`],
  ['', `term\t${'meaning '.repeat(8)}\n`],
  ['', `T: ${'a long word, '.repeat(4)}\n`],
  ['#html:true\na\t', '<a {{c1::[sound:'],
  ['["', '\\"'],
  ['[1,', ' '],
  ['[', '['],
  ['[', '"a",'],
  ['"', '""a'],
  ['', '{"a":'],
  ['x', '\r'],
  ['x', '\u0301\u0323'],
  [`${HEADER.join()}\nUp?,a,b,c,`, '"'],
  [`${HEADER.join()}\nUp?,a,b,c,`, 'a '],
  [`${HEADER.join()}\n`, `"a","b","c","d","${'e'.repeat(40)}"\n`],
  ['', `T: ${'a,'.repeat(60)}\n`],
  ['#html:true\na\t', '&lt;'],
  ['Up? {=a ~b} ', '\\~'],
]

async function slowestAtLimit(read: Reader): Promise<{ value: number; detail: string }> {
  let slowest = { value: 0, detail: '' }
  for (const [start = '', piece = ''] of WORST_CASES) {
    const count = Math.floor((MAX_FILE_BYTES - start.length) / Buffer.byteLength(piece))
    const value = await medianReadMs(read, Buffer.from(start + piece.repeat(count)), 1)
    if (value > slowest.value) slowest = { value, detail: JSON.stringify(piece.slice(0, 20)) }
  }
  return slowest
}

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
rows.push(
  {
    name: 'Slowest 5 MB file, as a lesson',
    unit: 'ms',
    atMost: 1000,
    ...(await slowestAtLimit(readLesson)),
  },
  {
    name: 'Slowest 5 MB file, as puzzles',
    unit: 'ms',
    atMost: 1000,
    ...(await slowestAtLimit(readPuzzles)),
  },
)
printBenchmark('File readers', rows)
