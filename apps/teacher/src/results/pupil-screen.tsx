import { countOf } from '@lexicade/engine-core/wording'
import { Button } from '@lexicade/ui-kit/button'
import { useShell } from '@lexicade/ui-kit/context'
import { editIcon } from '@lexicade/ui-kit/icons'
import type { VNode } from 'preact'
import { gameTitleOf } from '../games/games.ts'
import { deletePupils } from '../library/classes.ts'
import { goTo } from '../navigation/route.ts'
import { NO_CLASS } from '../record/facts.ts'
import type { Attempt } from '../record/gradebook.ts'
import { weeksOf } from '../record/statistics.ts'
import { PrintButton } from '../ui/print-button.tsx'
import { AttemptDialog } from './attempt-dialog.tsx'
import { DeleteButton } from './buttons.tsx'
import { EditPupilDialog } from './edit-pupil-dialog.tsx'
import { Hardest } from './hardest.tsx'
import { Head } from './head.tsx'
import { WaitingCodes } from './notices.tsx'
import { ProgressChart } from './progress-chart.tsx'
import type { PupilProps } from './props.ts'
import { Score } from './score.tsx'
import { shortDate } from './short-date.ts'
import { ShortList } from './short-list.tsx'

const SHOWN = 6

/** Such as `28 Dec · Categories · 13 of 16 right · replay`. */
function describe({ result, right, marks }: Attempt): string {
  const parts = [
    shortDate(result.date),
    gameTitleOf(result.game),
    `${right} of ${marks.size} right`,
    result.attempt > 1 && 'replay',
  ]
  return parts.filter(Boolean).join(' · ')
}

export function PupilScreen(props: PupilProps): VNode {
  const { library, gradebook, pupil } = props
  const { dialogs } = useShell()
  const { id, label, classId, work, waiting } = pupil
  const { name = '', assignments = [] } = gradebook.value.classes.get(classId) ?? {}
  const done = new Set(work.map(({ assignment }) => assignment))
  const missing = classId === NO_CLASS ? [] : assignments.filter((each) => !done.has(each))
  const rows = [...work].reverse().flatMap(({ assignment, attempts }) =>
    attempts.map((attempt) => (
      <li key={attempt.id}>
        <button
          type="button"
          onClick={() => dialogs.open(<AttemptDialog {...props} attempt={attempt} />)}
        >
          <span>
            <b dir="auto">{assignment.subject.title}</b>
            <small>{describe(attempt)}</small>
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
