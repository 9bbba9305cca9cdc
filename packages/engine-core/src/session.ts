import type { ReadonlySignal } from '@preact/signals'
import { createEmitter, type Dispose } from './listen.ts'
import type { Store } from './store.ts'

export interface Outcome<State, Event> {
  state: State
  events: readonly Event[]
}

/** The outcome of an action that nobody needs to hear of. */
export const silently = <State>(state: State): Outcome<State, never> => ({ state, events: [] })

/** A game's rules: pure, so the same actions always give the same game. */
export type Step<State, Action, Event> = (state: State, action: Action) => Outcome<State, Event>

export interface Session<State, Action, Event> {
  readonly state: ReadonlySignal<State>
  dispatch(action: Action): void
  /** Hears each event after its state is stored, so an animation can never lose a move. */
  onEvent(listener: (event: Event) => void): Dispose
  /** The state changed with no events (another tab, an import): rebuild views from it. */
  onReplace(listener: () => void): Dispose
}

export function createSession<State, Action, Event>(
  step: Step<State, Action, Event>,
  store: Store<State>,
): Session<State, Action, Event> {
  const events = createEmitter<Event>()
  const waiting: Action[] = []
  let isBusy = false

  function apply(action: Action): void {
    let happened: readonly Event[] = []
    store.update((state) => {
      const outcome = step(state, action)
      happened = outcome.events
      return outcome.state
    })
    happened.forEach((event) => events.emit(event))
  }

  // A listener may dispatch too. Its action waits its turn, so everyone hears events in order.
  function dispatch(action: Action): void {
    waiting.push(action)
    if (isBusy) return
    isBusy = true
    try {
      for (const next of waiting) apply(next)
    } finally {
      waiting.length = 0
      isBusy = false
    }
  }

  return { state: store.state, dispatch, onEvent: events.on, onReplace: store.onReplace }
}
