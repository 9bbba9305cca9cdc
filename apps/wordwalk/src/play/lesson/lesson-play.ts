import { createSpeech } from '@lexicade/classroom/speech'
import type { Shell } from '@lexicade/ui-kit/context'
import { computed, signal, type ReadonlySignal, type Signal } from '@preact/signals'
import type { Game } from '../../game.ts'
import { isProjectorState } from '../../rules/quiz.ts'
import type { Card } from '../conversation.ts'
import { createAnswerWalk, type AnswerWalk } from './answer-walk.ts'
import { rememberAnswers } from './remember.ts'
import { createVoice, type Voice } from './voice.ts'

/** What a lesson adds to the game, for its screen and its scene to share. */
export interface LessonPlay {
  /** The conversation's card, or on the projector what the class sees. */
  readonly card: ReadonlySignal<Card | undefined>
  readonly walk: AnswerWalk
  readonly voice: Voice
  /** Where the scene has drawn each answer's spot, as fractions of the window. */
  readonly signs: Signal<readonly { x: number; y: number }[]>
}

export function createLessonPlay(game: Game, { settings, today }: Shell): LessonPlay {
  const { host, conversation, simulation } = game
  const isLesson = (): boolean => host.round.peek().content.lesson !== undefined

  const card = computed((): Card | undefined => {
    const { content, state, result } = host.round.value
    if (!content.lesson) return undefined
    if (!isProjectorState(state.value)) return conversation.card.value
    if (result.value) return { kind: 'ending', result: result.value }
    const task = content.quiz.taskOf(state.value)
    const feedback = state.value.isRevealed
      ? ({ verdict: 'right', waits: true } as const)
      : undefined
    return task ? { kind: 'task', task, feedback } : { kind: 'intro' }
  })

  // In a test, Mute would otherwise show each word that is meant to be heard.
  const isMuted = computed(
    () =>
      settings.state.value.muted && host.round.value.content.lesson?.course.options.mode !== 'test',
  )
  const voice = createVoice(createSpeech(globalThis.speechSynthesis), isMuted)
  // Speak once for each task and verdict, and not again when a team's point remakes the card.
  const cardName = computed(() => {
    const shown = card.value
    return shown?.kind === 'task' ? `${shown.task.index} ${shown.feedback?.verdict}` : ''
  })
  cardName.subscribe(() => voice.follow(card.peek()))
  rememberAnswers(game, today)
  // A pupil may leave after the last answer, without opening the ending.
  host.onEnded(({ route, content: { lesson }, result }) => {
    if (route.play === 'first') lesson?.lms?.report(lesson.course, result.peek()?.items ?? [])
  })
  return {
    card,
    voice,
    walk: createAnswerWalk(conversation, simulation, isLesson),
    signs: signal([]),
  }
}
