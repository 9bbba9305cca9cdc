import { checkSpelling } from '@lexicade/word-data/spelling'
import type { VNode } from 'preact'
import type { Feedback } from '../../play/conversation.ts'
import { answersOf, type Task } from '../../rules/task.ts'

const SPELLING_TEXTS = {
  right: 'Correct!',
  accents: 'Correct, but mind the accents:',
  near: 'Nearly! It is spelled',
  wrong: 'Not this time. It is',
}

function wordsFor(
  task: Task,
  { verdict, given = '' }: Feedback,
): [verdict: string, detail?: string] {
  if (task.kind === 'spell') {
    const { verdict: spelling, wanted } = checkSpelling(String(given), task.accepted)
    return spelling === 'right'
      ? [SPELLING_TEXTS.right]
      : [SPELLING_TEXTS[spelling], spelling === 'wrong' ? task.accepted[0] : wanted]
  }
  if (verdict === 'right') return ['Correct!', task.explanation]
  return [
    'Not this time.',
    task.explanation ?? (task.kind === 'order' ? answersOf(task)[0] : 'It will come back.'),
  ]
}

export function FeedbackText({ task, feedback }: { task: Task; feedback: Feedback }): VNode {
  const [verdict, detail] = wordsFor(task, feedback)
  return (
    <p
      class="feedback"
      data-verdict={feedback.verdict}
      data-kind={task.kind}
      tabindex={detail && detail.length > 120 ? 0 : undefined}
    >
      <strong>{verdict}</strong> <bdi lang={'lang' in task ? task.lang : undefined}>{detail}</bdi>
    </p>
  )
}
