import { createGameHost, type GameHost } from '@lexicade/engine-core/host'
import { focusStore, type Store } from '@lexicade/engine-core/store'
import type { Shell } from '@lexicade/ui-kit/context'
import type { ReadonlySignal } from '@preact/signals'
import { createControls, type WalkControls } from './play/controls.ts'
import { createConversation, type Conversation } from './play/conversation.ts'
import { keepPosition, watchRange } from './play/position.ts'
import { createReader, type Reader } from './play/read-aloud.ts'
import { formatRoute, parseRoute, type Route } from './routes.ts'
import type { Answer, Verdict } from './rules/answer.ts'
import type { Quiz, Result, RoundState } from './rules/quiz.ts'
import { describeWarmUp, WARM_UP_QUIZ } from './rules/warm-up.ts'
import { lessonProgressFormat, newAttemptKey, positionFormat, preferencesFormat } from './save.ts'
import { roundsFormat, warmUpFormat, type Preferences, type SavedLessons } from './save.ts'
import { createSimulation, type Simulation } from './sim/simulation.ts'

interface Types {
  route: Route
  /** With the key of the pupil's round. */
  content: Quiz & { key: string }
  state: RoundState
  action: Answer
  event: Verdict
  result: Result
  save: SavedLessons
}

export interface Game {
  host: GameHost<Types>
  lessons: Store<SavedLessons>
  preferences: Store<Preferences>
  conversation: Conversation
  controls: WalkControls
  simulation: Simulation
  isNearTeacher: ReadonlySignal<boolean>
  reader: Reader
  /** Begins again at the door. A lesson keeps the last pupil's answers. */
  startNewPupil(): Promise<void>
}

export async function createGame(shell: Shell): Promise<Game> {
  const warmUp = shell.openSave(warmUpFormat)
  const lessons = shell.openSave(lessonProgressFormat)
  const preferences = shell.openSave(preferencesFormat)
  const position = shell.openSave(positionFormat)

  async function load(route: Route, lastKey = ''): Promise<Types['content']> {
    if (route.kind === 'warm-up') return { ...WARM_UP_QUIZ, key: WARM_UP_QUIZ.id }
    const { loadLessonQuiz } = await import('./rules/lesson-quiz.ts')
    const quiz = await loadLessonQuiz(route.fragment)
    if (route.play === 'test') return { ...quiz, key: quiz.id }
    // Only a reload in the middle of a lesson goes straight on with the same pupil.
    const saved = lessons.state.peek()
    const last = saved.find(({ id }) => id === lastKey)?.progress
    const isSamePupil = lastKey.startsWith(quiz.id) && !(last && quiz.resultOf(last))
    return {
      ...quiz,
      key: route.attempt ?? (isSamePupil ? lastKey : newAttemptKey(saved, quiz.id)),
    }
  }

  const warmUpStore = focusStore(
    warmUp,
    (state): RoundState => state,
    (state, next) => ('stars' in next ? next : state),
  )
  const host = await createGameHost<Types>(shell, {
    parseRoute,
    formatRoute,
    homeRoute: () => ({ kind: 'warm-up' }),
    load,
    keyOf: (_, { key }) => key,
    start: (quiz) => quiz.start(Math.random()),
    resume: (saved, quiz) => (quiz.fits(saved) ? saved : undefined),
    rules: (quiz) => quiz.step,
    resultOf: (state, quiz) => quiz.resultOf(state),
    save: lessons,
    rounds: roundsFormat,
    storeOf: ({ kind }) => (kind === 'warm-up' ? warmUpStore : undefined),
    summarise: () =>
      warmUp.state.value.stars > 0 ? describeWarmUp(warmUp.state.value) : undefined,
  })

  const controls = createControls()
  const simulation = createSimulation(controls.read)
  const isNearTeacher = watchRange(simulation)
  keepPosition(position, simulation, host.round)

  function startNewPupil(): Promise<void> {
    const { route, content } = host.round.peek()
    position.update(positionFormat.initial)
    if (route.kind === 'warm-up') warmUp.update(warmUpFormat.initial)
    const attempt = newAttemptKey(lessons.state.peek(), content.id)
    return host.open(route.kind === 'lesson' ? { ...route, attempt } : route)
  }

  return {
    host,
    lessons,
    preferences,
    controls,
    simulation,
    isNearTeacher,
    startNewPupil,
    conversation: createConversation(host, () => preferences.state.peek().keepCardOpen),
    reader: createReader(globalThis.speechSynthesis),
  }
}
