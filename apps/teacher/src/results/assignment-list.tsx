import { countOf } from '@lexicade/engine-core/wording'
import type { VNode } from 'preact'
import { hrefOf } from '../navigation/route.ts'
import { NO_CLASS } from '../record/facts.ts'
import type { Assignment, Gradebook } from '../record/gradebook.ts'
import { averageOf } from '../record/statistics.ts'
import { Score } from './score.tsx'
import { shortDate } from './short-date.ts'
import { ShortList } from './short-list.tsx'

const SHOWN = 6

const reportHref = ({ classId, id }: Assignment): string =>
  hrefOf({ screen: 'report', id: classId, assignmentId: id })

interface ListProps {
  title: string
  assignments: readonly Assignment[]
  classes: Gradebook['classes']
  namesClass?: boolean
}

export function AssignmentList({
  title,
  assignments,
  classes,
  namesClass,
}: ListProps): VNode | null {
  if (assignments.length === 0) return null
  const rows = assignments.map((assignment) => {
    const { classId, subject, date, work } = assignment
    const { name = '', pupils = [] } = classes.get(classId) ?? {}
    const count =
      classId === NO_CLASS
        ? countOf(work.length, 'pupil')
        : `${work.length} of ${pupils.length} handed in`
    return (
      <li key={reportHref(assignment)}>
        <a href={reportHref(assignment)}>
          <span>
            <b dir="auto">{subject.title}</b>
            <small>{[...(namesClass ? [name] : []), shortDate(date), count].join(' · ')}</small>
          </span>
          <Score percent={averageOf(work)} />
        </a>
      </li>
    )
  })
  return (
    <section class="panel lx-stack" aria-label={title}>
      <h2>{title}</h2>
      <ShortList class="rows" rows={rows} shown={SHOWN} />
    </section>
  )
}
