import { disposeAll, listen, type Dispose } from '@lexicade/engine-core/listen'
import type { Store } from '@lexicade/engine-core/store'
import { signal, type ReadonlySignal } from '@preact/signals'
import type { SavedPosition } from '../save.ts'
import { START } from '../sim/room.ts'
import type { Simulation } from '../sim/simulation.ts'

/** A reload resumes where the pupil stood. Any other round begins at the door. */
export function keepPosition(
  saved: Store<SavedPosition>,
  simulation: Simulation,
  round: ReadonlySignal<{ key: string }>,
): Dispose {
  let known = simulation.walker

  function storeIfMoved(): void {
    if (simulation.walker.x === known.x && simulation.walker.z === known.z) return
    known = simulation.walker
    saved.update(() => ({ quiz: round.peek().key, x: known.x, z: known.z }))
  }

  return disposeAll(
    round.subscribe(({ key }) => {
      const position = saved.state.peek()
      simulation.teleport(position.quiz === key ? position : START)
      known = simulation.walker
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
