import { NO_CLASS } from './facts.ts'
import { columnsOf, type Assignment, type ClassRecord } from './gradebook.ts'
import { averageOf } from './statistics.ts'

type Table = (string | number)[][]

/** A row for each pupil, with their first attempt: 1 or 0 under each item that they were asked. */
export function assignmentTable(assignment: Assignment, { pupils }: ClassRecord): Table {
  const columns = columnsOf(assignment.work)
  const totals = ['Date', 'Attempts', 'Score', 'Out of', 'First %', 'Best %']
  const items = columns.map(({ number, label }) => `${number}. ${label}`)
  const rows = pupils.flatMap((pupil): Table => {
    const work = pupil.work.find((each) => each.assignment === assignment)
    const start = [pupil.number ?? '', pupil.label]
    if (!work)
      return pupil.classId === NO_CLASS ? [] : [[...start, ...[...totals, ...items].fill('')]]
    const { first, best, attempts } = work
    const marks = columns.map((column) => {
      const mark = first.marks.get(column)
      return mark ? Number(mark.verdict === 'right') : ''
    })
    const scores = [first.right, first.marks.size, first.percent, best.percent]
    return [[...start, first.result.date, attempts.length, ...scores, ...marks]]
  })
  return [['Number', 'Name', ...totals, ...items], ...rows]
}

/** A row for each pupil, with their first and best percentage in each assignment, oldest first. */
export function classTable({ pupils, assignments: newestFirst }: ClassRecord): Table {
  const assignments = [...newestFirst].reverse()
  const headings = assignments.flatMap(({ subject, date }, at) =>
    ['first', 'best'].map((which) => `${at + 1}. ${subject.title} (${date}) ${which} %`),
  )
  const rows = pupils.map(({ number = '', label, work }) => {
    const scores = assignments.flatMap((assignment): Table[number] => {
      const done = work.find((each) => each.assignment === assignment)
      return done ? [done.first.percent, done.best.percent] : ['', '']
    })
    return [number, label, work.length, work.length > 0 ? averageOf(work) : '', ...scores]
  })
  return [['Number', 'Name', 'Handed in', 'Average first %', ...headings], ...rows]
}
