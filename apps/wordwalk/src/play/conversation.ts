import { createEmitter, type Dispose } from '@lexicade/engine-core/listen'
import type { Store } from '@lexicade/engine-core/store'
import { batch, computed, signal, type ReadonlySignal } from '@preact/signals'
import type { Game } from '../game.ts'
import type { Result } from '../rules/quiz.ts'
import type { Answer, Task, Verdict } from '../rules/task.ts'
import type { Preferences } from '../save.ts'

const FEEDBACK_MS = 1700

export interface Feedback {
  /** `undefined` when the teacher reveals the answer. */
  given?: Answer['given']
  verdict: Exclude<Verdict, 'noted'>
  /** Whether the card stays until the pupil moves on. */
  waits: boolean
}

export type ShownTask<Shown extends Task = Task> = {
  kind: 'task'
  task: Shown
  feedback?: Feedback
}
export type Card = { kind: 'intro' } | ShownTask | { kind: 'ending'; result: Result }

/** The lesson card: when it opens, what it shows, and when it closes. */
export interface Conversation {
  /** `undefined` while the card is closed. */
  readonly card: ReadonlySignal<Card | undefined>
  readonly progress: ReadonlySignal<string>
  open(): void
  answer(given: Answer['given']): void
  /** Leaves the card if it asks for nothing: a lesson goes on to its next task, and the warm-up closes. */
  moveOn(): boolean
  close(): void
  /** Hears each card that this tab's own play brings up. */
  onCard(listener: (card: Card) => void): Dispose
}

/** A pupil who answers from the card need not walk to Ms. Maya to begin a lesson. */
export function canTalk({ host, isNearTeacher, saves }: Game): boolean {
  const { answersFromCard = false } = saves.preferences.state.value
  return isNearTeacher.value || (answersFromCard && host.round.value.route.kind === 'material')
}

/** A test does not begin without a name, or a reload would be all that a second try needs. */
export function isTestUnnamed(host: Game['host']): boolean {
  const { route, content } = host.round.value
  const { lesson } = content
  return (
    lesson?.course.options.mode === 'test' &&
    route.play !== 'test' &&
    !lesson.register.nameOf(lesson.pupil)
  )
}

export function createConversation(
  host: Game['host'],
  preferences: Store<Preferences>,
  isFlat: ReadonlySignal<boolean>,
): Conversation {
  const cards = createEmitter<Card>()
  const isLesson = (): boolean => host.round.peek().route.kind === 'material'
  const isOpen = signal(false)
  const hasReadIntro = signal(false)
  // The task that was just answered, as the round has already moved on to the next.
  const answered = signal<ShownTask | undefined>(undefined)
  let timer: ReturnType<typeof setTimeout> | undefined

  const nextTask = computed(() => {
    const task = host.round.value.content.quiz.taskOf(host.state.value)
    const cannotWalk = isFlat.value || preferences.state.value.answersFromCard
    const staysOnCard = task?.kind === 'choice' && cannotWalk
    return staysOnCard ? { ...task, isWalked: false } : task
  })

  const card = computed((): Card | undefined => {
    if (!isOpen.value) return undefined
    if (answered.value) return answered.value
    const { content, result } = host.round.value
    if (!hasReadIntro.value && content.quiz.needsIntro(host.state.value)) return { kind: 'intro' }
    if (nextTask.value) return { kind: 'task', task: nextTask.value }
    return result.value && { kind: 'ending', result: result.value }
  })

  function show(shouldOpen: boolean, held?: ShownTask): void {
    clearTimeout(timer)
    batch(() => {
      answered.value = held
      isOpen.value = shouldOpen
    })
    const shown = card.peek()
    if (shown) cards.emit(shown)
  }

  /** In a lesson, a right choice with nothing to read moves on by itself. */
  function waits(task: Task, given: Answer['given'], verdict: Verdict): boolean {
    if (preferences.state.peek().keepCardOpen) return true
    const isExact =
      !('accepted' in task) || task.accepted[0].toLowerCase() === String(given).toLowerCase()
    return isLesson() && (verdict === 'wrong' || task.explanation !== undefined || !isExact)
  }

  function showVerdict(task: Task, given: Answer['given'], verdict: Verdict): void {
    if (verdict === 'noted') return show(true)
    const feedback = { given, verdict, waits: waits(task, given, verdict) }
    show(true, { kind: 'task', task, feedback })
    if (!feedback.waits) timer = setTimeout(() => show(isLesson()), FEEDBACK_MS)
  }

  function answer(given: Answer['given']): void {
    const shown = card.peek()
    if (shown?.kind !== 'task' || shown.feedback) return
    // No verdict comes when another tab has just answered this task.
    const stopListening = host.onEvent((verdict) => showVerdict(shown.task, given, verdict))
    batch(() => host.dispatch({ type: 'answer', task: shown.task.index, given }))
    stopListening()
  }

  function moveOn(): boolean {
    const shown = card.peek()
    if (shown?.kind === 'intro') hasReadIntro.value = !isTestUnnamed(host)
    if (shown?.kind === 'task' && shown.task.kind === 'meet') answer('')
    else if (shown?.kind === 'intro' || answered.peek()) show(isLesson())
    else return false
    return true
  }

  host.round.subscribe(() => {
    show(false)
    hasReadIntro.value = false
  })
  return {
    card,
    answer,
    moveOn,
    open: () => show(true),
    close: () => show(false),
    onCard: cards.on,
    progress: computed(() =>
      host.round.value.content.quiz.describe(
        host.state.value,
        answered.value?.task ?? nextTask.value,
      ),
    ),
  }
}
