import { countOf } from '@lexicade/engine-core/wording'
import { Button } from '@lexicade/ui-kit/button'
import { useShell } from '@lexicade/ui-kit/context'
import { Icon } from '@lexicade/ui-kit/icon'
import { chartIcon, plusIcon, shareIcon } from '@lexicade/ui-kit/icons'
import type { VNode } from 'preact'
import { CollectButtons } from '../collect/collect-buttons.tsx'
import { hrefOf } from '../navigation/route.ts'
import { NO_CLASS } from '../record/facts.ts'
import type { ClassRecord } from '../record/gradebook.ts'
import { averageOf, weeksOf } from '../record/statistics.ts'
import { qrIcon } from '../ui/icons.ts'
import { AssignmentList } from './assignment-list.tsx'
import { ClassDialog } from './class-dialog.tsx'
import { Head } from './head.tsx'
import { Leftovers, WaitingCodes } from './notices.tsx'
import { Offers } from './offers.tsx'
import { ProgressLines } from './progress-chart.tsx'
import type { RecordProps } from './props.ts'
import { Bar, Score } from './score.tsx'

const MAX_LATEST = 20
const STEPS = [
  {
    icon: shareIcon,
    title: 'Share a list or a lesson',
    text: 'Pupils play it in any game, and choose Hand in.',
  },
  {
    icon: qrIcon,
    title: 'Collect their results',
    text: 'Scan their screens, open their links, or paste a whole chat.',
  },
  {
    icon: chartIcon,
    title: 'See what to teach again',
    text: 'Who is missing, which words were hard, and a list to review them.',
  },
]

function HowItWorks(): VNode {
  return (
    <ol class="panel steps" aria-label="How results work">
      {STEPS.map(({ icon, title, text }) => (
        <li key={title}>
          <span>
            <Icon path={icon} size={30} />
          </span>
          <p>
            <b>{title}</b>
            {text}
          </p>
        </li>
      ))}
    </ol>
  )
}

function ClassCard({ id, name, pupils, assignments }: ClassRecord): VNode {
  const work = assignments.flatMap((each) => each.work)
  const weeks = weeksOf(work)
  const [latest] = assignments
  return (
    <a class="panel class-card" href={hrefOf({ screen: 'class', id })}>
      <h2 dir="auto">{name}</h2>
      {work.length > 0 && <Score percent={averageOf(work)} />}
      <small>
        {countOf(pupils.length, 'pupil')} · {countOf(assignments.length, 'assignment')}
      </small>
      {weeks.length > 1 && <ProgressLines weeks={weeks} lines={['first']} />}
      {latest && id !== NO_CLASS && (
        <div class="latest-work">
          <b dir="auto">{latest.subject.title}</b>
          <Bar part={latest.work.length} whole={pupils.length} />
          <small>
            {latest.work.length} of {pupils.length} handed in
          </small>
        </div>
      )}
    </a>
  )
}

export function Overview(props: RecordProps): VNode {
  const { library } = props
  const { dialogs } = useShell()
  const { classes, pupils } = props.gradebook.value
  const shown = [...classes.values()].filter(
    (each) => each.id !== NO_CLASS || each.pupils.length > 0,
  )
  const latest = shown
    .flatMap(({ assignments }) => assignments)
    .sort((a, b) => b.date.localeCompare(a.date))
  return (
    <>
      <Head title="Results">
        <CollectButtons library={library} />
      </Head>
      {latest.length === 0 && <HowItWorks />}
      <Offers {...props} />
      <WaitingCodes pupils={[...pupils.values()]} />
      <div class="class-cards">
        {shown.map((each) => (
          <ClassCard key={each.id} {...each} />
        ))}
        <Button
          class="new-class"
          variant="quiet"
          icon={plusIcon}
          onClick={() => dialogs.open(<ClassDialog library={library} />)}
        >
          New class
        </Button>
      </div>
      <AssignmentList
        title="Latest"
        assignments={latest.slice(0, MAX_LATEST)}
        classes={classes}
        namesClass
      />
      <Leftovers {...props} />
      <p class="lx-note">
        Names and results stay on this device. <b>Results are not cheat-proof</b>, so use them for
        practice, not for grades.
      </p>
    </>
  )
}
