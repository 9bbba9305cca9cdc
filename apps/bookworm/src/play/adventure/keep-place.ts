import type { Store } from '@lexicade/engine-core/store'
import { computed, type ReadonlySignal } from '@preact/signals'
import { PAGE_COUNT } from '../../content/adventure/size.ts'
import { asPageRound } from '../../rules/adventure/page-state.ts'
import { isOwnGame, isUnderWay, type RoundState } from '../../rules/round-state.ts'
import type { Adventure } from './save.ts'

/** The page in play, or the next once it is won; or else what another round does to that place. */
type Place = number | 'kept' | 'set-aside' | 'left'

function placeOf(state: RoundState): Place {
  if ('tally' in state) return 'kept'
  if (!('page' in state)) return isOwnGame(state) && isUnderWay(state) ? 'left' : 'set-aside'
  const { page, stars } = asPageRound(state)
  return stars ? Math.min(PAGE_COUNT, page + 1) : page
}

function withPlace(data: Adventure, place: Place): Adventure {
  if (place === 'kept') return data
  if (place === 'set-aside') return data.resumeAt ? { ...data, isSetAside: true } : data
  return { ...data, resumeAt: place === 'left' ? undefined : place, isSetAside: undefined }
}

/** Notes where to continue the adventure. A daily, a challenge or a word list only interrupts it. */
export function keepPlace(state: ReadonlySignal<RoundState>, adventure: Store<Adventure>): void {
  computed(() => placeOf(state.value)).subscribe((place) => {
    const before = adventure.state.peek()
    const { resumeAt, isSetAside } = withPlace(before, place)
    if (resumeAt === before.resumeAt && isSetAside === before.isSetAside) return
    adventure.update((data) => withPlace(data, place))
  })
}
