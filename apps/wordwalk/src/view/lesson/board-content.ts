import type { Game } from '../../game.ts'
import type { TaskCard } from '../../play/conversation.ts'
import type { LessonPlay } from '../../play/lesson/lesson-play.ts'
import { nameOf } from '../../play/lesson/pupils.ts'
import { describeWinners } from '../../rules/lesson/projector-quiz.ts'
import { answersOf, labelOf } from '../../rules/task.ts'

/** What is written on the board. */
export interface BoardContent {
  text: string
  /** Smaller, below the text. */
  note?: string
  pictureUrl?: string
  /** The class reads these from the board. A pupil has them on the card. */
  choices?: { text: string; mark?: 'right' | 'wrong' }[]
}

const GAP = /_{2,}/g

function forTask(
  { task, feedback }: TaskCard,
  play: LessonPlay,
  isProjected: boolean,
): BoardContent {
  const [answer = ''] = answersOf(task)
  // A word that is shown for a glimpse stays off the board, where it could be copied.
  const standIn = task.kind === 'spell' && !isProjected ? undefined : play.voice.standIn(task)?.text
  const asked = task.prompt?.text ?? standIn ?? (play.voice.canHear(task.heard) ? 'Listen…' : '')
  const content = {
    text: asked || (task.picture ? '' : task.heading),
    note: task.clue?.text,
    pictureUrl: task.picture?.url,
  }

  if (task.kind === 'meet') {
    return isProjected
      ? { ...content, note: [content.note, task.example?.text].filter(Boolean).join('\n') }
      : content
  }
  if (task.kind === 'choice' && isProjected) {
    const choices = task.choices.map(({ text, isRight }, place) => ({
      text: `${labelOf({ ...task, isLettered: true }, place)}  ${text}`,
      mark: feedback && (isRight ? ('right' as const) : ('wrong' as const)),
    }))
    return { ...content, choices, note: (feedback && task.explanation) ?? content.note }
  }
  if (!feedback)
    return isProjected && 'blocks' in task ? { ...content, note: task.blocks.join('   ') } : content
  if (task.kind !== 'choice') return { ...content, text: answer, note: task.prompt?.text }
  if (asked.match(GAP)?.length === 1)
    return { ...content, text: task.spokenAnswer?.text ?? asked.replace(GAP, () => answer) }
  const word = task.spokenAnswer?.text
  if (word === undefined || word === asked)
    return { ...content, note: task.choices[0]?.pictureUrl ? undefined : answer }
  return { ...content, text: word, note: task.prompt?.text }
}

/** It reads signals, so that an effect can repaint the board. */
export function findBoardContent({ host, saves }: Game, play: LessonPlay): BoardContent {
  const { content, state } = host.round.value
  const { lesson, quiz } = content
  const card = play.card.value
  const scores = 'scores' in state.value ? state.value.scores : undefined
  if (card?.kind === 'task') return forTask(card, play, scores !== undefined)
  if (card?.kind !== 'ending')
    return { text: quiz.title, note: scores && lesson?.course.material.intro }
  if (scores) return { text: describeWinners(scores) }
  const name = lesson && nameOf(saves, lesson.pupil)
  const { total, missed } = card.result
  return {
    text: name ? `Well done, ${name}!` : 'Well done!',
    note: `${total - missed.length} of ${total}`,
  }
}
