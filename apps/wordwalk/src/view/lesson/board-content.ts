import type { Game } from '../../game.ts'
import type { ShownTask } from '../../play/conversation.ts'
import type { LessonPlay } from '../../play/lesson/lesson-play.ts'
import type { Voice } from '../../play/lesson/voice.ts'
import { describeWinners } from '../../rules/lesson/projector-quiz.ts'
import { isProjectorState } from '../../rules/quiz.ts'
import { answersOf, labelOf, type Task } from '../../rules/task.ts'

/** What is written on the board. */
export interface BoardContent {
  text: string
  /** Smaller, below the text. */
  note?: string
  pictureUrl?: string
  /** A class reads these from the board. A pupil has them on the card. */
  choices?: string[]
}

const GAP = /_{2,}/g

function question(task: Task, voice: Voice): BoardContent {
  // A word that is shown for a glimpse stays off the board, where it could be copied.
  const standIn = task.kind === 'spell' ? undefined : voice.standIn(task)?.text
  const otherwise = voice.canHear(task.heard) ? 'Listen…' : task.heading
  const text = task.prompt?.text ?? standIn ?? (task.picture ? '' : otherwise)
  return { text, note: task.clue?.text, pictureUrl: task.picture?.url }
}

/** The word or the whole sentence, above what was asked. */
function solution(task: Task): BoardContent {
  const [asked, answer] = [task.prompt?.text ?? '', answersOf(task).join(' / ')]
  const pictureUrl = task.picture?.url
  if (asked.match(GAP)?.length === 1) {
    return { text: task.spokenAnswer?.text ?? asked.replace(GAP, () => answer), pictureUrl }
  }
  const word = task.spokenAnswer?.text ?? asked
  const isPicture = task.kind === 'choice' && task.choices[0]?.pictureUrl
  if (word === asked) return { text: asked, note: isPicture ? undefined : answer, pictureUrl }
  return { text: word, note: asked, pictureUrl }
}

/** A class has no card, so the board holds all that the card would. */
function forClass({ task, feedback }: ShownTask, voice: Voice): BoardContent {
  const content = feedback ? solution(task) : question(task, voice)
  const adding = (line?: string): BoardContent => ({
    ...content,
    note: [content.note, line].filter(Boolean).join('\n'),
  })
  if (feedback) return adding(task.explanation)
  if (task.kind === 'meet') return adding(task.example?.text)
  if (task.kind !== 'choice') return adding(task.blocks.join(' · '))
  const lettered = { ...task, isLettered: true }
  return {
    ...content,
    choices: task.choices.map(({ text }, place) => `${labelOf(lettered, place)}) ${text}`),
  }
}

/** It reads signals, so that an effect can repaint the board. */
export function findBoardContent({ host }: Game, play: LessonPlay): BoardContent {
  const { content, state } = host.round.value
  const { lesson, quiz } = content
  const card = play.card.value
  const scores = isProjectorState(state.value) ? state.value.scores : undefined
  if (card?.kind === 'task') {
    if (scores) return forClass(card, play.voice)
    return card.feedback ? solution(card.task) : question(card.task, play.voice)
  }
  if (card?.kind !== 'ending')
    return { text: quiz.title, note: scores && lesson?.course.material.intro }
  if (scores) return { text: describeWinners(scores) }
  const name = lesson?.register.nameOf(lesson.pupil)
  const { items, rightFirstTime } = card.result
  return {
    text: name ? `Well done, ${name}!` : 'Well done!',
    note: items.length > 0 ? `${rightFirstTime} of ${items.length}` : undefined,
  }
}
