import { disposeAll, listen, type Dispose } from '@lexicade/engine-core/listen'
import type { Store } from '@lexicade/engine-core/store'
import { signal, type ReadonlySignal } from '@preact/signals'
import type { Conversation } from './quiz/conversation.ts'
import type { SavedPlace } from './save.ts'
import { START } from './sim/room.ts'
import type { Simulation } from './sim/simulation.ts'

/** A reload resumes where the pupil stood. Another quiz, or a new pupil, begins at the start. */
export function keepPlace(
  saved: Store<SavedPlace>,
  simulation: Simulation,
  conversation: Conversation,
): Dispose {
  let known = simulation.walker

  function store(): void {
    known = simulation.walker
    saved.update(() => ({ quiz: conversation.quiz.peek().id, x: known.x, z: known.z }))
  }

  function storeIfMoved(): void {
    if (simulation.walker.x !== known.x || simulation.walker.z !== known.z) store()
  }

  return disposeAll(
    conversation.onEvent((event) => {
      if (event.type === 'began') {
        const place = saved.state.peek()
        simulation.place(place.quiz === event.quiz.id ? place : START)
        known = simulation.walker
      } else if (event.type === 'restarted') {
        simulation.place(START)
        store()
      }
    }),
    simulation.onFact((fact) => fact === 'stopped' && storeIfMoved()),
    listen(document, 'visibilitychange', storeIfMoved),
    listen(window, 'pagehide', storeIfMoved),
  )
}

/** Whether the pupil, who starts out of range, is near enough to talk to Ms. Maya. */
export function watchRange(simulation: Pick<Simulation, 'onFact'>): ReadonlySignal<boolean> {
  const isNear = signal(false)
  simulation.onFact((fact) => {
    if (fact === 'reached-teacher') isNear.value = true
    if (fact === 'left-teacher') isNear.value = false
  })
  return isNear
}
