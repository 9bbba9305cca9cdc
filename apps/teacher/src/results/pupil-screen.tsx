import { countOf } from '@lexicade/engine-core/wording'
import { Button } from '@lexicade/ui-kit/button'
import { useShell } from '@lexicade/ui-kit/context'
import { editIcon } from '@lexicade/ui-kit/icons'
import type { VNode } from 'preact'
import { deletePupils } from '../library/classes.ts'
import { goTo } from '../navigation/route.ts'
import { NO_CLASS } from '../record/facts.ts'
import type { PupilRecord } from '../record/gradebook.ts'
import { weeksOf } from '../record/statistics.ts'
import { Hardest } from './hardest.tsx'
import { WaitingCodes } from './notices.tsx'
import { DeleteButton, Head, PrintButton, Score, shortDate, ShortList } from './parts.tsx'
import { ProgressChart } from './progress-chart.tsx'
import type { RecordProps } from './props.ts'
import { AttemptDialog, EditPupilDialog } from './pupil-dialogs.tsx'

const SHOWN = 6

export function PupilScreen(props: RecordProps & { pupil: PupilRecord }): VNode {
  const { library, gradebook, pupil } = props
  const { dialogs } = useShell()
  const { id, label, classId, work, waiting } = pupil
  const { name = '', assignments = [] } = gradebook.value.classes.get(classId) ?? {}
  const done = new Set(work.map(({ assignment }) => assignment))
  const missing = classId === NO_CLASS ? [] : assignments.filter((each) => !done.has(each))
  const rows = [...work].reverse().flatMap(({ assignment, attempts }) =>
    attempts.map((attempt, at) => (
      <li key={attempt.id}>
        <button
          type="button"
          onClick={() => dialogs.open(<AttemptDialog {...props} attempt={attempt} />)}
        >
          <span>
            <b dir="auto">{assignment.subject.title}</b>
            <small>
              {shortDate(attempt.result.date)} · {attempt.right} of {attempt.marks.size} right
              {attempt.result.isTest && ' · test'}
              {at > 0 && ' · replay'}
            </small>
          </span>
          <Score percent={attempt.percent} />
        </button>
      </li>
    )),
  )

  function remove(): void {
    deletePupils(library, [id])
    props.onDeleted()
    goTo({ screen: 'class', id: classId })
  }

  return (
    <>
      <Head title={label} up={{ name, route: { screen: 'class', id: classId } }} />
      <WaitingCodes pupils={[pupil]} />
      <div class="record-columns">
        <section class="panel lx-stack" aria-label="Handed in">
          <h2>
            Handed in <small>{rows.length}</small>
          </h2>
          <ShortList class="rows" rows={rows} shown={SHOWN} />
          {missing.length > 0 && (
            <h2>
              Missing <small>{missing.length}</small>
            </h2>
          )}
          <ShortList
            class="chips missing"
            shown={SHOWN}
            rows={missing.map((each) => (
              <li key={each.id} dir="auto">
                {each.subject.title}
              </li>
            ))}
          />
        </section>
        <ProgressChart weeks={weeksOf(work)} />
      </div>
      <Hardest library={library} work={work} name="weak words" />
      <div class="toolbar record-tools">
        <Button icon={editIcon} onClick={() => dialogs.open(<EditPupilDialog {...props} />)}>
          Edit pupil
        </Button>
        <PrintButton />
        <DeleteButton
          label="Delete pupil"
          what={`“${label}” and ${countOf(rows.length + waiting.length, 'result')}`}
          onDelete={remove}
        />
      </div>
    </>
  )
}
