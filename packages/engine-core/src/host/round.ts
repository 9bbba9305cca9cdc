import { computed, type ReadonlySignal } from '@preact/signals'
import type { IsoDate } from '../calendar.ts'
import { createSession, type Session } from '../session.ts'
import { focusStore, type Store } from '../store.ts'
import type { GameDefinition, GameTypes } from './definition.ts'
import { findRound, saveRound } from './rounds.ts'
import { isDaily, PLAY_SUFFIX, type Play } from './route.ts'

/** One puzzle, level or lesson in play. */
export interface Round<T extends GameTypes> extends Session<T['state'], T['action'], T['event']> {
  readonly route: T['route'] & { play: Play }
  readonly content: T['content']
  readonly key: string
  readonly store: Store<T['state']>
  readonly result: ReadonlySignal<T['result'] | undefined>
}

export interface RoundOptions<T extends GameTypes> extends Pick<Round<T>, 'content'> {
  route: T['route']
  /** The key of its first play. */
  firstKey: string
  lastKey: string | undefined
  onEnded(): void
}

export function dailiesIn<Result>(data: object): Readonly<Record<IsoDate, Result>> {
  return (data as { dailies?: Record<IsoDate, Result> }).dailies ?? {}
}

/** Decides whether this is a first play, resumes or starts its state, and saves each move. */
export function createRound<T extends GameTypes>(
  definition: GameDefinition<T>,
  { route: asked, content, firstKey, lastKey, onEnded }: RoundOptions<T>,
): Round<T> {
  type State = T['state']
  const { resume = (saved) => saved } = definition
  const { save, rounds } = definition.savedIn?.(asked) ?? definition
  const resultOf = (state: State | undefined): T['result'] | undefined =>
    state === undefined ? undefined : definition.resultOf(state, content)

  function find(key: string, data = save.state.peek()): State | undefined {
    const saved = findRound(rounds, data, key)
    return saved === undefined ? undefined : resume(saved, content)
  }

  /** `&replay` is honoured only once there is a first result, and is forced if that round is gone. */
  function findPlay(): Play {
    if (asked.play === 'test') return 'test'
    const result = resultOf(find(firstKey))
    const first = isDaily(asked) ? dailiesIn(save.state.peek())[asked.date] : undefined
    if (first !== undefined && JSON.stringify(first) !== JSON.stringify(result)) return 'replay'
    const isReplay = result === undefined ? definition.hasResult?.(asked) : asked.play === 'replay'
    return isReplay ? 'replay' : 'first'
  }

  const route = { ...asked, play: findPlay() }
  const key = firstKey + PLAY_SUFFIX[route.play]

  function write(data: T['save'], state: State): T['save'] {
    const saved = saveRound(rounds, data, [key, state])
    if (route.play !== 'first' || save !== definition.save) return saved
    const recorded = definition.record?.(saved, route, state) ?? saved
    const result = resultOf(state)
    if (!isDaily(route) || result === undefined) return recorded
    return { ...recorded, dailies: { [route.date]: result, ...dailiesIn(recorded) } }
  }

  // This tab's own copy stands in until the first move, and after another tab has evicted it.
  let held = find(key) ?? (route.play === 'replay' ? find(firstKey) : undefined)
  held ??= definition.start(content, firstKey)
  const store =
    definition.storeOf?.(route, content) ??
    focusStore(save, (data): State => (held = find(key, data) ?? held), write)

  const beginsAgain =
    key !== lastKey && (route.play !== 'first' || definition.isRepeatable?.(route))
  if (beginsAgain && resultOf(store.state.peek()) !== undefined) {
    store.update((finished) => definition.start(content, firstKey, finished))
  }

  const step = definition.rules(content)
  let hasEnded = false
  const session = createSession<State, T['action'], T['event']>((state, action) => {
    const outcome = step(state, action)
    hasEnded ||= resultOf(outcome.state) !== undefined && resultOf(state) === undefined
    return outcome
  }, store)

  function dispatch(action: T['action']): void {
    session.dispatch(action)
    if (!hasEnded) return
    hasEnded = false
    onEnded()
  }

  const result = computed(() => resultOf(store.state.value))
  return { ...session, dispatch, route, content, key, store, result }
}
