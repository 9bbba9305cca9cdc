import { createHash } from 'node:crypto'
import { expect, it } from 'vitest'
import { buildWorkbook } from '../../../scripts/build-workbook.ts'
import { chooseSheet } from '../choose-sheet.ts'
import { openSource } from '../open-source.ts'
import { createReport } from '../report.ts'

const sheetsOf = async (...parts) =>
  (await openSource(buildWorkbook(...parts), createReport())).sheets
const SLOW = { timeout: 60_000 }

it.each([
  [0.5, 9, '50%'],
  [0.3125, 20, '7:30'],
  [2.5, '&quot;£&quot;#,##0.00', '£2.50'],
  [2.5, '[$€-2]\\ 0.00_)', '€ 2.50'],
  [46082, 'd mmmm yyyy', '1 March 2026'],
  [46082, 14, '2026-03-01'],
  [0.75, 12, '3/4'],
  [7, '000', '007'],
  [0.1 + 0.2, 0, '0.3'],
])('shows %d in the format %s as %s', async (value, format, shown) => {
  const id = typeof format === 'number' ? format : 164
  const styles = `<styleSheet><numFmts><numFmt numFmtId="164" formatCode="${format}"/></numFmts>
    <cellStyleXfs><xf numFmtId="3"/></cellStyleXfs><cellXfs><xf/><xf numFmtId="${id}"/></cellXfs></styleSheet>`
  const [{ rows }] = await sheetsOf(
    { A: `<row><c s="1"><v>${value}</v></c></row>` },
    { 'styles.xml': styles },
  )
  expect(rows[0].cells).toEqual([shown])
})

it('reads shared and rich text, formulas and booleans, each in its place', async () => {
  const strings = `<sst><si><t/></si><si><r><t>a </t></r><r><t>&amp;_x000D_b</t></r><rPh><t>no</t></rPh></si></sst>`
  const row = `<x:row r="7"><x:c r="B7" t="s"><x:v>1</x:v></x:c><x:c r="D7" t="str"><x:f>A1</x:f><x:v>007</x:v></x:c><x:c t="b"><x:v>1</x:v></x:c></x:row>`
  const [{ rows }] = await sheetsOf({ A: row }, { 'sharedStrings.xml': strings })
  expect(rows).toEqual([{ number: 7, cells: ['', 'a &\nb', '', '007', 'True'] }])
})

it('reads past photos, tabs of empty cells, and a space in the last row', SLOW, async () => {
  const blank = `<row>${'<c r="AA100" s="12"/>'.repeat(26)}</row>`.repeat(1000)
  const tabs = Object.fromEntries(Array.from({ length: 22 }, (_tab, at) => [`Tab ${at}`, blank]))
  const Quiz = `<row r="1"><c r="A1"><v>1</v></c></row><row r="1048576"><c r="A1048576" t="inlineStr"><is><t> </t></is></c></row>`
  const photo = createHash('shake256', { outputLength: 3e6 }).digest()
  const sheets = await sheetsOf({ ...tabs, Quiz }, { 'media/a.jpg': photo, 'media/b.jpg': photo })
  expect(sheets.flatMap(({ rows }) => rows)).toEqual([{ number: 1, cells: ['1'] }])
})

it('passes over a sheet that is too large, and refuses it if it is chosen', SLOW, async () => {
  const Marks = '<row><c r="CV1"><v>1</v></c></row>'.repeat(5001)
  const sheets = await sheetsOf({ Marks, Quiz: [['a']] })
  expect(chooseSheet(sheets, createReport(), 'Which?').name).toBe('Quiz')
  expect(() => chooseSheet(sheets, createReport({ sheet: 'Marks' }), 'Which?')).toThrow(
    /“Marks” has more than the limit of 500,000 cells. Copy/,
  )
})
