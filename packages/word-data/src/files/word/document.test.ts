import { strToU8, zipSync } from 'fflate'
import { expect, it } from 'vitest'
import { openSource } from '../open-source.ts'
import { createReport } from '../report.ts'

const W = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'
const level = (at, format, text) =>
  `<w:lvl w:ilvl="${at}"><w:start w:val="1"/><w:numFmt w:val="${format}"/><w:lvlText w:val="${text}"/></w:lvl>`
const restart = '<w:lvlOverride w:ilvl="0"><w:startOverride w:val="1"/></w:lvlOverride>'
const NUMBERING = `<w:numbering ${W}>
  <w:abstractNum w:abstractNumId="0">${level(0, 'decimal', '%1.')}${level(1, 'lowerLetter', '%2)')}</w:abstractNum>
  <w:abstractNum w:abstractNumId="1">${level(0, 'upperLetter', '(%1)')}${level(1, 'bullet', '•')}</w:abstractNum>
  <w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>
  <w:num w:numId="2"><w:abstractNumId w:val="1"/></w:num>
  <w:num w:numId="3"><w:abstractNumId w:val="1"/>${restart}</w:num>
</w:numbering>`

const run = (text, look = '') =>
  `<w:r><w:rPr>${look}</w:rPr><w:t xml:space="preserve">${text}</w:t></w:r>`
const line = (...runs) => `<w:p>${runs.join('')}</w:p>`
const item = (list, depth, text, look) =>
  line(
    `<w:pPr><w:numPr><w:ilvl w:val="${depth}"/><w:numId w:val="${list}"/></w:numPr></w:pPr>`,
    run(text, look),
  )
const cell = (text) => `<w:tc>${line(run(text))}</w:tc>`
const table = (...rows) =>
  `<w:tbl>${rows.map((row) => `<w:tr>${row.map(cell).join('')}</w:tr>`).join('')}</w:tbl>`
const [BOLD, UNDERLINE, HIGHLIGHT] = [
  '<w:b/>',
  '<w:u w:val="single"/>',
  '<w:highlight w:val="yellow"/>',
]

async function open(...blocks) {
  const report = createReport()
  const body = `<w:document ${W}><w:body>${blocks.join('')}</w:body></w:document>`
  const file = zipSync({
    'word/document.xml': strToU8(body),
    'word/numbering.xml': strToU8(NUMBERING),
  })
  return { ...(await openSource(file, report)), warnings: report.warnings }
}

it('writes out automatic numbers as Word shows them', async () => {
  const { text } = await open(
    item(1, 0, 'Up?'),
    item(1, 1, 'yes'),
    item(1, 1, 'no'),
    item(1, 0, 'Down?'),
    item(1, 1, 'no'),
    item(2, 0, 'x'),
    item(2, 0, 'y'),
    item(3, 0, 'z'),
    item(3, 1, 'dot'),
  )
  expect(text).toBe('1. Up?\na) yes\nb) no\n2. Down?\na) no\n(A) x\n(B) y\n(A) z\n- dot')
})

it('keeps tabs, line breaks, underlined gaps, and choices laid out in a table', async () => {
  const { text } = await open(
    line(
      run('1.'),
      '<w:r><w:tab/></w:r>',
      run('I '),
      run('     ', UNDERLINE),
      '<w:r><w:br/></w:r>',
      run('here.'),
    ),
    table(['a) am', 'b) is'], ['c) are', 'd) be']),
  )
  expect(text).toBe('1.\tI ____\nhere.\na) am\tb) is\nc) are\td) be')
})

it.each([BOLD, UNDERLINE, HIGHLIGHT])('marks the choices that stand out by %s', async (look) => {
  const { text } = await open(
    item(1, 0, 'Up?', BOLD),
    item(1, 1, 'yes', look),
    item(1, 1, 'no'),
    line(run('2. Down? a) yes  '), run('b) no', look), run('  c) never')),
  )
  expect(text).toBe('1. Up?\na) **yes**\nb) no\n2. Down? a) yes  b) **no**  c) never')
})

it('marks nothing when every choice is bold, and names other underlining', async () => {
  const question = line(run('What does '), run('tidy', UNDERLINE), run(' mean?'))
  expect(await open(question, item(1, 1, 'neat', BOLD), item(1, 1, 'wet', BOLD))).toMatchObject({
    text: 'What does tidy mean?\na) neat\nb) wet',
    warnings: [expect.stringMatching(/underlining of “tidy”/)],
  })
})

it('gives a document that is mainly a table as a sheet, with its heading', async () => {
  const { sheets } = await open(line(run('Pets')), table(['cat', 'gato'], ['dog', 'perro']))
  expect(sheets[0].rows.map(({ cells }) => cells)).toEqual([
    ['Pets'],
    ['cat', 'gato'],
    ['dog', 'perro'],
  ])
})
