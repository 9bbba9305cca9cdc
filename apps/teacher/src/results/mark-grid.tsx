import { Choice } from '@lexicade/ui-kit/fields'
import { Icon } from '@lexicade/ui-kit/icon'
import { checkIcon, closeIcon, downIcon, hintIcon, upIcon } from '@lexicade/ui-kit/icons'
import type { ComponentChildren, VNode } from 'preact'
import { useState } from 'preact/hooks'
import { hrefOf } from '../navigation/route.ts'
import { columnsOf, type Work } from '../record/gradebook.ts'
import type { Column } from '../record/marker.ts'
import type { Mark } from '../record/marking.ts'
import { compareNames } from '../record/names.ts'
import type { Which } from '../record/statistics.ts'
import { Score } from './score.tsx'
import './mark-grid.css'

const VERDICTS = {
  right: { icon: checkIcon, name: 'Right', rank: 2 },
  hinted: { icon: hintIcon, name: 'Needed a hint', rank: 1 },
  wrong: { icon: closeIcon, name: 'Wrong', rank: 0 },
}
const UNASKED_RANK = 3
/** A wider grid is shrunk to fit the page. */
const COLUMNS_ON_PAPER = 18

/** `name`, `first`, `best`, or a column's number. */
type SortKey = 'name' | Which | number

function MarkIcon({ mark }: { mark: Mark | undefined }): VNode {
  const answer = mark?.given ? `: ${mark.given}` : ''
  const label = mark ? VERDICTS[mark.verdict].name + answer : 'Not asked'
  return (
    <span class="mark" data-verdict={mark?.verdict} role="img" aria-label={label} title={label}>
      {mark ? <Icon path={VERDICTS[mark.verdict].icon} size={18} /> : '–'}
    </span>
  )
}

function Row({ work, columns, which }: { work: Work; columns: Column[]; which: Which }): VNode {
  const { pupil, first, best } = work
  return (
    <tr>
      <th scope="row">
        <a href={hrefOf({ screen: 'pupil', id: pupil.id })}>
          <bdi>{pupil.label}</bdi>
          {first.result.attempt > 1 && <small>from attempt {first.result.attempt}</small>}
        </a>
      </th>
      <td>
        <Score percent={first.percent} />
      </td>
      <td>
        <Score percent={best.percent} />
      </td>
      {columns.map((column) => (
        <td key={column.number}>
          <MarkIcon mark={work[which].marks.get(column)} />
        </td>
      ))}
    </tr>
  )
}

/** Pupils by words or questions. Each heading sorts by its column. */
export function MarkGrid({ work }: { work: readonly Work[] }): VNode {
  const [which, setWhich] = useState<Which>('first')
  const [sort, setSort] = useState({ key: 'name' as SortKey, direction: 1 })
  const columns = columnsOf(work)
  const sortColumn = columns.find(({ number }) => number === sort.key)

  function rankOf(each: Work): number {
    if (sort.key === 'first' || sort.key === 'best') return each[sort.key].percent
    const mark = sortColumn && each[which].marks.get(sortColumn)
    return mark ? VERDICTS[mark.verdict].rank : UNASKED_RANK
  }
  const rows = [...work].sort(
    (a, b) => sort.direction * (rankOf(a) - rankOf(b) || compareNames(a.pupil, b.pupil)),
  )

  function heading(key: SortKey, content: ComponentChildren, title?: string): VNode {
    const isSorted = sort.key === key
    const order = sort.direction > 0 ? 'ascending' : 'descending'
    return (
      <th key={key} scope="col" aria-sort={isSorted ? order : undefined}>
        <button
          type="button"
          title={title}
          onClick={() => setSort({ key, direction: isSorted ? -sort.direction : 1 })}
        >
          {content}
          {isSorted && <Icon path={sort.direction > 0 ? upIcon : downIcon} size={14} />}
        </button>
      </th>
    )
  }

  function shareRight(column: Column): string {
    const marks = work.flatMap((each) => each[which].marks.get(column) ?? [])
    const right = marks.filter(({ verdict }) => verdict === 'right').length
    return marks.length > 0 ? `${Math.round((100 * right) / marks.length)}%` : '–'
  }

  return (
    <section class="panel lx-stack marks" data-which={which}>
      <div class="toolbar">
        <h2 class="spacer">Answers</h2>
        <Choice<Which>
          label="Attempt shown"
          options={{ first: 'First', best: 'Best' }}
          value={which}
          onChange={setWhich}
        />
      </div>
      <div
        class="mark-grid"
        style={{ '--print-zoom': String(Math.min(1, COLUMNS_ON_PAPER / columns.length)) }}
        tabindex={0}
        role="region"
        aria-label="Answers"
      >
        <table>
          <thead>
            <tr>
              {heading('name', 'Pupil')}
              {heading('first', 'First')}
              {heading('best', 'Best')}
              {columns.map(({ number, label, detail = '', question }) =>
                heading(
                  number,
                  <span class="item">{question ? `${number}. ${detail}` : label}</span>,
                  `${label} ${detail}`,
                ),
              )}
            </tr>
          </thead>
          <tbody>
            {rows.map((each) => (
              <Row key={each.pupil.id} work={each} columns={columns} which={which} />
            ))}
          </tbody>
          <tfoot>
            <tr>
              <th scope="row">Right</th>
              <td />
              <td />
              {columns.map((column) => (
                <td key={column.number}>{shareRight(column)}</td>
              ))}
            </tr>
          </tfoot>
        </table>
      </div>
      <ul class="toolbar key" aria-hidden="true">
        {(['right', 'hinted', 'wrong', undefined] as const).map((verdict) => (
          <li key={verdict}>
            <MarkIcon mark={verdict && { verdict }} />
            {verdict ? VERDICTS[verdict].name : 'Not asked'}
          </li>
        ))}
      </ul>
      <ol class="question-key">
        {columns.flatMap(({ number, label, detail, question }) =>
          question ? (
            <li key={number}>
              <b>{number}.</b> <bdi>{label}</bdi> <small dir="auto">{detail}</small>
            </li>
          ) : (
            []
          ),
        )}
      </ol>
    </section>
  )
}
