import { createEmitter, type Dispose } from '@lexicade/engine-core/listen'
import { batch, computed, signal, type ReadonlySignal } from '@preact/signals'
import type { Game } from '../game.ts'
import type { Verdict } from '../rules/answer.ts'
import type { Result, Turn } from '../rules/quiz.ts'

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
  | { type: 'asked'; turn: Turn }
  | { type: 'answered'; turn: Turn; verdict: Verdict }
  | { type: 'finished'; result: Result }

/** The lesson card: when it opens, what it shows, and when it closes. */
export interface Conversation {
  /** `undefined` while the card is closed. */
  readonly card: ReadonlySignal<Card | undefined>
  readonly progress: ReadonlySignal<string>
  open(): void
  /** `place` counts the choices as shown, from 0. */
  choose(place: number): void
  /** Leaves the feedback: a lesson goes on to its next question, and the warm-up closes. */
  moveOn(): void
  close(): void
  onEvent(listener: (event: ConversationEvent) => void): Dispose
}

export function createConversation(host: Game['host'], keepsCardOpen: () => boolean): Conversation {
  const events = createEmitter<ConversationEvent>()
  const isLesson = (): boolean => host.round.peek().route.kind === 'lesson'
  const nextTurn = computed(() => host.round.value.content.turnOf(host.state.value))
  const isOpen = signal(false)
  // The question that was just answered, as the round has already moved on to the next.
  const answered = signal<{ turn: Turn; feedback: Feedback } | undefined>(undefined)
  let closing: ReturnType<typeof setTimeout> | undefined

  const card = computed((): Card | undefined => {
    if (!isOpen.value) return undefined
    if (answered.value) return { kind: 'question', ...answered.value }
    const turn = nextTurn.value
    const result = host.round.value.result.value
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
    const waits = isLesson() || keepsCardOpen()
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
    const stopListening = host.onEvent((verdict) => showFeedback(turn, choice, verdict))
    batch(() => host.dispatch({ question: turn.index, choice }))
    stopListening()
  }

  host.round.subscribe(close)
  return {
    card,
    choose,
    close,
    progress: computed(() =>
      host.round.value.content.describe(host.state.value, answered.value?.turn ?? nextTurn.value),
    ),
    onEvent: events.on,
    open: () => setOpen(true),
    moveOn: () => answered.peek() && setOpen(isLesson()),
  }
}
