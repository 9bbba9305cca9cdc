import { expect, it } from 'vitest'
import { columnLetter, withDecision } from './decisions.ts'

it('names columns as a spreadsheet does', () => {
  expect([0, 25, 26, 51, 52].map(columnLetter)).toEqual(['A', 'Z', 'AA', 'AZ', 'BA'])
})

it('forgets the header and roles only when the table is replaced', () => {
  const made = { encoding: 'gbk', sheet: 'One', layout: 'rows', header: '2', 'column-F': 'word' }
  expect(withDecision(made, 'answers', 'text')).toEqual({ ...made, answers: 'text' })
  expect(withDecision(made, 'sheet', 'Two')).toEqual({ encoding: 'gbk', sheet: 'Two' })
  expect(withDecision(made, 'layout', 'columns')).toEqual({
    encoding: 'gbk',
    sheet: 'One',
    layout: 'columns',
  })
})
