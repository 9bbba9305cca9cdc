import { countOf } from '@lexicade/engine-core/wording'
import { Button } from '@lexicade/ui-kit/button'
import { useShell } from '@lexicade/ui-kit/context'
import { editIcon } from '@lexicade/ui-kit/icons'
import type { VNode } from 'preact'
import { CollectButtons } from '../collect/collect-buttons.tsx'
import { deleteClass } from '../library/classes.ts'
import { goTo, hrefOf } from '../navigation/route.ts'
import { NO_CLASS } from '../record/facts.ts'
import type { ClassRecord, PupilRecord } from '../record/gradebook.ts'
import { averageOf, weeksOf } from '../record/statistics.ts'
import { classTable } from '../record/tables.ts'
import { PrintButton } from '../ui/print-button.tsx'
import { AssignmentList } from './assignment-list.tsx'
import { CsvButton, DeleteButton } from './buttons.tsx'
import { ClassDialog } from './class-dialog.tsx'
import { Hardest } from './hardest.tsx'
import { Head } from './head.tsx'
import { WaitingCodes } from './notices.tsx'
import { Offers } from './offers.tsx'
import { ProgressChart } from './progress-chart.tsx'
import type { RecordProps } from './props.ts'
import { Score } from './score.tsx'

function PupilRow({ pupil, outOf }: { pupil: PupilRecord; outOf: number }): VNode {
  const { id, number, label, work } = pupil
  return (
    <li>
      <a href={hrefOf({ screen: 'pupil', id })}>
        {number !== undefined && <i class="number">{number}</i>}
        <span>
          <b dir="auto">{label}</b>
          {outOf > 0 && (
            <small>
              {work.length} of {outOf} handed in
            </small>
          )}
        </span>
        {work.length > 0 && <Score percent={averageOf(work)} />}
      </a>
    </li>
  )
}

export function ClassScreen({ record, ...props }: RecordProps & { record: ClassRecord }): VNode {
  const { library } = props
  const { dialogs } = useShell()
  const { id, name, pupils, assignments } = record
  const classId = id === NO_CLASS ? undefined : id
  const work = assignments.flatMap((each) => each.work)

  function remove(): void {
    deleteClass(
      library,
      id,
      pupils.map((pupil) => pupil.id),
    )
    props.onDeleted()
    goTo({ screen: 'results' })
  }

  return (
    <>
      <Head title={name} up={{ name: 'Results', route: { screen: 'results' } }}>
        <CollectButtons library={library} classId={classId} />
      </Head>
      <Offers {...props} classId={id} />
      <WaitingCodes pupils={pupils} />
      {work.length === 0 && (
        <p>
          No results yet. Pupils can give their name or their number from this list, if you collect
          on this page.
        </p>
      )}
      <div class="record-columns">
        <AssignmentList
          title="Assignments"
          assignments={assignments}
          classes={props.gradebook.value.classes}
        />
        <ProgressChart weeks={weeksOf(work)} />
      </div>
      <Hardest library={library} work={work} name={classId ? name : 'weak words'} />
      <section class="panel lx-stack" aria-label="Pupils">
        <h2>
          Pupils <small>{pupils.length}</small>
        </h2>
        <ul class="rows pupils">
          {pupils.map((pupil) => (
            <PupilRow key={pupil.id} pupil={pupil} outOf={assignments.length} />
          ))}
        </ul>
      </section>
      <div class="toolbar record-tools">
        {classId && (
          <Button
            icon={editIcon}
            onClick={() => dialogs.open(<ClassDialog library={library} id={id} />)}
          >
            Edit class
          </Button>
        )}
        <CsvButton title={`${name} results`} table={() => classTable(record)} />
        <PrintButton />
        <DeleteButton
          label={classId ? 'Delete class' : 'Delete all'}
          what={`“${name}”, its ${countOf(pupils.length, 'pupil')} and all their results`}
          onDelete={remove}
        />
      </div>
    </>
  )
}
