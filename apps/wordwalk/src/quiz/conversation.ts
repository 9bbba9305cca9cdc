import { createEmitter, type Dispose } from '@lexicade/engine-core/listen'
import { batch, computed, signal, type ReadonlySignal } from '@preact/signals'
import type { Verdict } from '../rules/answer.ts'
import type { Quiz, Result, Turn } from './quiz.ts'

const FEEDBACK_MS = 1700

export interface Feedback {
  choice: number
  verdict: Verdict
  /** Whether the card stays until the pupil moves on. */
  waits: boolean
}

type Card =
  | { kind: 'question'; turn: Turn; feedback?: Feedback }
  | { kind: 'ending'; result: Result }

export type ConversationEvent =
  | { type: 'began'; quiz: Quiz }
  | { type: 'restarted' }
  | { type: 'asked'; turn: Turn }
  | { type: 'answered'; turn: Turn; verdict: Verdict }
  | { type: 'finished'; result: Result }

/** The lesson card: when it opens, what it shows, and when it closes. */
export interface Conversation {
  readonly quiz: ReadonlySignal<Quiz>
  /** `undefined` while the card is closed. */
  readonly card: ReadonlySignal<Card | undefined>
  readonly progress: ReadonlySignal<string>
  begin(quiz: Quiz): void
  restart(): void
  open(): void
  /** `place` counts the choices as shown, from 0. */
  choose(place: number): void
  /** Leaves the feedback: a lesson goes on to its next question, and the starter closes. */
  moveOn(): void
  close(): void
  onEvent(listener: (event: ConversationEvent) => void): Dispose
}

export function createConversation(first: Quiz, keepsCardOpen: () => boolean): Conversation {
  const events = createEmitter<ConversationEvent>()
  const quiz = signal(first)
  const isOpen = signal(false)
  // The quiz has already moved on by the time that its feedback is read.
  const answered = signal<{ turn: Turn; feedback: Feedback } | undefined>(undefined)
  let closing: ReturnType<typeof setTimeout> | undefined

  const card = computed((): Card | undefined => {
    if (!isOpen.value) return undefined
    if (answered.value) return { kind: 'question', ...answered.value }
    const turn = quiz.value.turn.value
    const result = quiz.value.result?.value
    return turn ? { kind: 'question', turn } : result && { kind: 'ending', result }
  })

  function setOpen(shouldOpen: boolean): void {
    clearTimeout(closing)
    batch(() => {
      answered.value = undefined
      isOpen.value = shouldOpen
    })
    const shown = card.peek()
    if (shown?.kind === 'question') events.emit({ type: 'asked', turn: shown.turn })
    if (shown?.kind === 'ending') events.emit({ type: 'finished', result: shown.result })
  }

  const close = (): void => setOpen(false)

  function showFeedback(turn: Turn, choice: number, verdict: Verdict): void {
    const waits = quiz.peek().kind === 'lesson' || keepsCardOpen()
    answered.value = { turn, feedback: { choice, verdict, waits } }
    if (!waits) closing = setTimeout(close, FEEDBACK_MS)
    events.emit({ type: 'answered', turn, verdict })
  }

  function choose(place: number): void {
    const shown = card.peek()
    if (shown?.kind !== 'question' || shown.feedback) return
    const { turn } = shown
    const choice = turn.order[place]
    if (choice === undefined) return
    // No verdict comes when another tab has just answered this question.
    const stopListening = quiz.peek().onVerdict((verdict) => showFeedback(turn, choice, verdict))
    batch(() => quiz.peek().answer({ question: turn.index, choice }))
    stopListening()
  }

  return {
    quiz,
    card,
    choose,
    close,
    progress: computed(() => quiz.value.describe(answered.value?.turn ?? quiz.value.turn.value)),
    onEvent: events.on,
    open: () => setOpen(true),
    moveOn: () => answered.peek() && setOpen(quiz.peek().kind === 'lesson'),
    begin(next) {
      close()
      quiz.value = next
      events.emit({ type: 'began', quiz: next })
    },
    restart() {
      close()
      quiz.peek().restart()
      events.emit({ type: 'restarted' })
    },
  }
}
