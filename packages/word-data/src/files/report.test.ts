import { expect, it } from 'vitest'
import { createReport, withReport } from './report.ts'

const rows = [['Unit 3'], ['Word', '', 'Tags'], ['cat', '', 'pets']].map((cells, at) => ({
  number: at + 1,
  cells,
}))
const options = [{ value: 'term', label: 'Term' }]

function read(report) {
  return report.chooseRoles(rows, report.chooseHeader(rows, 2), ['term'], options)
}

it('records the table, and names each filled column that is ignored', () => {
  const report = createReport()
  expect(read(report)).toEqual(['term', 'ignore', 'ignore'])
  expect(report.table).toMatchObject({
    rows,
    header: 2,
    options: [options[0], { value: 'ignore' }],
  })
  expect(report.warnings).toEqual(['Column C, “Tags”, was left out. It begins with “pets”.'])
})

it('applies decisions', () => {
  const report = createReport({ header: 'none', 'column-a': 'ignore', 'column-C': 'term' })
  expect(read(report)).toEqual(['ignore', 'ignore', 'term'])
  expect(report.table.header).toBeUndefined()
  expect(report.warnings).toEqual(['Column A was left out. It begins with “Unit 3”.'])
})

it.each([
  [{ header: '9' }, /“none”, or the number of a filled row from 1 to 3/],
  [{ 'column-A': 'verb' }, /Choose one of: term, ignore/],
  [{ 'column-D': 'term' }, /Choose from A to C/],
])('refuses %j with the good values and the table', async (decisions, message) => {
  const error = await withReport(decisions, async (report) => read(report)).catch(
    (thrown) => thrown,
  )
  expect(error.message).toMatch(message)
  expect(error.table.rows).toEqual(rows)
})
