import { Caution } from '@lexicade/ui-kit/caution'
import { Figures } from '@lexicade/ui-kit/figures'
import type { VNode } from 'preact'
import { CollectButtons } from '../collect/collect-buttons.tsx'
import { NO_CLASS } from '../record/facts.ts'
import { missingFrom, type Assignment, type ClassRecord } from '../record/gradebook.ts'
import { averageOf } from '../record/statistics.ts'
import { assignmentTable } from '../record/tables.ts'
import { PrintButton } from '../ui/print-button.tsx'
import { CsvButton } from './buttons.tsx'
import { Hardest } from './hardest.tsx'
import { Head } from './head.tsx'
import { MarkGrid } from './mark-grid.tsx'
import { Offers } from './offers.tsx'
import type { RecordProps } from './props.ts'

interface ReportProps extends RecordProps {
  record: ClassRecord
  assignment: Assignment
}

export function ReportScreen({ record, assignment, ...props }: ReportProps): VNode {
  const { library } = props
  const { subject, work } = assignment
  const classId = record.id === NO_CLASS ? undefined : record.id
  const missing = missingFrom(assignment, record)
  const figures = {
    'Handed in': classId ? `${work.length}/${record.pupils.length}` : work.length,
    'First attempt': `${averageOf(work)}%`,
    'Best attempt': `${averageOf(work, 'best')}%`,
  }
  return (
    <>
      <Head
        title={subject.title}
        up={{ name: record.name, route: { screen: 'class', id: record.id } }}
      >
        <CollectButtons library={library} classId={classId} />
      </Head>
      <Offers {...props} classId={record.id} />
      {!subject.played && (
        <Caution>
          <b>This version of the list or lesson is not on this device.</b> Import its link or file,
          and the words fill in.
        </Caution>
      )}
      <section class="panel lx-stack report-summary" aria-label="Summary">
        <div class="toolbar">
          <Figures of={figures} />
          <div class="toolbar record-tools">
            <CsvButton
              title={`${subject.title} ${classId ? record.name : ''} results`}
              table={() => assignmentTable(assignment, record)}
            />
            <PrintButton />
          </div>
        </div>
        {missing.length > 0 && (
          <>
            <h2>
              Missing <small>{missing.length}</small>
            </h2>
            <ul class="chips missing" aria-label="Missing">
              {missing.map(({ id, label }) => (
                <li key={id} dir="auto">
                  {label}
                </li>
              ))}
            </ul>
          </>
        )}
      </section>
      <Hardest library={library} work={work} name={subject.title} />
      <MarkGrid work={work} />
    </>
  )
}
