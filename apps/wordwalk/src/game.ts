import { createGameHost, type GameHost } from '@lexicade/engine-core/host'
import { focusStore, type Store } from '@lexicade/engine-core/store'
import type { Shell } from '@lexicade/ui-kit/context'
import { computed, signal, type ReadonlySignal, type Signal } from '@preact/signals'
import type { LessonPage } from './hud/lesson/lesson-page.tsx'
import { createControls, type WalkControls } from './play/controls.ts'
import { createConversation, type Conversation } from './play/conversation.ts'
import type { LoadedLesson } from './play/lesson/load-lesson.ts'
import { keepPosition, watchRange } from './play/position.ts'
import { formatRoute, parseRoute, type Route } from './routes.ts'
import type { Action, Quiz, Result, RoundState } from './rules/quiz.ts'
import type { Verdict } from './rules/task.ts'
import { describeWarmUp, WARM_UP_QUIZ } from './rules/warm-up.ts'
import { openSaves, roundsFormat, type SavedLessons, type Saves } from './save.ts'
import { createSimulation, type Simulation } from './sim/simulation.ts'

interface Content {
  quiz: Quiz
  key: string
  /** For a round that is not one of the saved lessons. */
  store?: Store<RoundState>
  /** A lesson comes with the code that shows it, which the warm-up never downloads. */
  lesson?: LoadedLesson
  page?: LessonPage
}

interface Types {
  route: Route
  content: Content
  state: RoundState
  action: Action
  event: Verdict
  result: Result
  save: SavedLessons
}

export interface Game {
  host: GameHost<Types>
  saves: Saves
  conversation: Conversation
  controls: WalkControls
  simulation: Simulation
  isNearTeacher: ReadonlySignal<boolean>
  /** There is no 3D room to walk in: Ms. Maya is always near, and every answer is on the card. */
  isFlat: Signal<boolean>
}

async function hostGame(shell: Shell, saves: Saves): Promise<GameHost<Types>> {
  const warmUp: Content = {
    quiz: WARM_UP_QUIZ,
    key: WARM_UP_QUIZ.id,
    store: focusStore(
      saves.warmUp,
      (state): RoundState => state,
      (state, next) => ('stars' in next ? next : state),
    ),
  }
  let page: LessonPage | undefined
  let hasStarted = false

  async function load(route: Route, lastKey: string | undefined): Promise<Content> {
    if (route.kind === 'warm-up') return warmUp
    const [{ createLessonPage }] = await Promise.all([
      import('./hud/lesson/lesson-page.tsx'),
      // A page's first lesson is read while three is still arriving, and the scene fetches this itself.
      hasStarted && import('./view/scene.ts').then(({ loadLessonScene }) => loadLessonScene()),
    ])
    page ??= createLessonPage(shell, saves)
    const lesson = await page.load(route, lastKey)
    return { quiz: lesson.quiz, key: lesson.key, store: lesson.store, lesson, page }
  }

  const host = await createGameHost<Types>(shell, {
    parseRoute,
    formatRoute,
    homeRoute: () => ({ kind: 'warm-up' }),
    load,
    keyOf: (_, { key }) => key,
    start: ({ quiz }) => quiz.start(Math.random()),
    resume: (saved, { quiz }) => (quiz.fits(saved) ? saved : undefined),
    rules: ({ quiz }) => quiz.step,
    resultOf: (state, { quiz }) => quiz.resultOf(state),
    save: saves.lessons,
    rounds: roundsFormat,
    storeOf: (_, { store }) => store,
    summarise() {
      const state = saves.warmUp.state.value
      const { place } = saves.openLesson.state.value
      return place ?? (state.stars > 0 ? describeWarmUp(state) : undefined)
    },
  })
  hasStarted = true
  return host
}

export async function createGame(shell: Shell): Promise<Game> {
  const saves = openSaves(shell.openSave)
  const host = await hostGame(shell, saves)
  const controls = createControls()
  const simulation = createSimulation(controls.read)
  const isFlat = signal(false)
  const isInRange = watchRange(simulation)
  const isNearTeacher = computed(() => isFlat.value || isInRange.value)
  keepPosition(saves.position, simulation, host.round)
  const conversation = createConversation(host, saves.preferences, isFlat)
  return { host, saves, conversation, controls, simulation, isNearTeacher, isFlat }
}
