import { Button, LinkButton } from '@lexicade/ui-kit/button'
import { useShell } from '@lexicade/ui-kit/context'
import { Dialog } from '@lexicade/ui-kit/dialog'
import { nextIcon, retryIcon } from '@lexicade/ui-kit/icons'
import { Star } from '@lexicade/ui-kit/stars'
import { needsPractice, type ItemResult } from '@lexicade/word-data/item-result'
import { formatRunOptions } from '@lexicade/word-data/run-options'
import type { VNode } from 'preact'
import { teacherUrl } from '../hosted/hosting.ts'
import { practiceRoute } from '../material/assignment.ts'
import { describeItem } from '../material/describe-item.ts'
import type { MaterialRoute } from '../material/route.ts'
import { Delivery } from './delivery.tsx'
import type { FinishedRound } from './hand-in.ts'
import './ending.css'

export interface EndingProps extends FinishedRound {
  /** The host's `open`. */
  open(route: MaterialRoute): unknown
}

const missedIn = (results: readonly ItemResult[]): number[] =>
  results.filter(needsPractice).map(({ item }) => item)

/** The score, the way to hand it in, and what to practise. */
export function EndingSummary(props: EndingProps): VNode {
  const {
    results,
    assignment: { course },
  } = props
  const missed = missedIn(results)
  if (results.length === 0) return <p class="ending-note">You have met all the words.</p>
  return (
    <>
      <p class="ending-score">
        <Star isEarned size={40} />
        <strong>
          {results.length - missed.length} of {results.length}
        </strong>{' '}
        right first time
      </p>
      <Delivery round={props} />
      {missed.length > 0 && (
        <ul class="ending-missed" aria-label="To practise">
          {missed.map((item) => {
            const { answer, asked } = describeItem(course.material, item)
            return (
              <li key={item}>
                <b dir="auto">{answer}</b> <bdi>{asked}</bdi>
              </li>
            )
          })}
        </ul>
      )}
    </>
  )
}

/** Back to the page that leads a pupil through several games, which is told that this one is done. */
function NextGameButton({ assignment }: Pick<EndingProps, 'assignment'>): VNode {
  const { site, urlOf } = useShell()
  const { fragment, course, register, pupil } = assignment
  const done = new URLSearchParams({ done: site.id, name: register.nameOf(pupil) ?? '' })
  const { games, hasFire } = course.options
  const link = `${fragment}${formatRunOptions({ games, hasFire })}&${done}`
  return (
    <LinkButton
      variant="primary"
      icon={nextIcon}
      href={teacherUrl({ site, urlOf }, 'play/') + link}
    >
      {games?.at(-1) === site.id ? 'Finish' : 'Next game'}
    </LinkButton>
  )
}

export function EndingActions({ assignment, results, play, open }: EndingProps): VNode {
  const { fragment, pupil, course } = assignment
  const { games, mode, hasFire } = course.options
  const missed = missedIn(results)
  const go = (route: MaterialRoute) => (): unknown =>
    open({ ...route, play: play === 'test' ? play : 'replay' })
  const again: MaterialRoute = {
    kind: 'material',
    fragment: fragment + formatRunOptions(course.options),
    pupil,
  }
  return (
    <>
      {missed.length > 0 && (
        <Button
          variant={course.options.only && !games ? 'primary' : 'plain'}
          icon={retryIcon}
          onClick={go(practiceRoute({ fragment, pupil, games, hasFire }, missed))}
        >
          Practise these
        </Button>
      )}
      {mode !== 'test' && !(games && missed.length > 0) && (
        <Button icon={retryIcon} onClick={go(again)}>
          Play again
        </Button>
      )}
      {games && <NextGameButton assignment={assignment} />}
    </>
  )
}

export function EndingDialog(props: EndingProps): VNode {
  const { course, register, pupil } = props.assignment
  const name = register.nameOf(pupil)
  return (
    <Dialog
      title={name ? `Well done, ${name}!` : 'Well done!'}
      actions={<EndingActions {...props} />}
    >
      <p class="ending-note" dir="auto">
        {course.material.title}
      </p>
      <EndingSummary {...props} />
    </Dialog>
  )
}
