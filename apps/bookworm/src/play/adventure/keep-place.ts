import type { Store } from '@lexicade/engine-core/store'
import { computed, type ReadonlySignal } from '@preact/signals'
import { PAGE_COUNT } from '../../content/adventure/size.ts'
import { asPageRound } from '../../rules/adventure/page-state.ts'
import type { RoundState } from '../../rules/round-state.ts'
import type { Adventure } from './save.ts'

/** Notes the page in play, or the one after it once it is won, for the next visit to open. */
export function keepPlace(state: ReadonlySignal<RoundState>, adventure: Store<Adventure>): void {
  const place = computed(() => {
    if (!('page' in state.value)) return undefined
    const { page, stars } = asPageRound(state.value)
    return stars ? Math.min(PAGE_COUNT, page + 1) : page
  })
  place.subscribe((resumeAt) => {
    if (resumeAt !== adventure.state.peek().resumeAt)
      adventure.update((data) => ({ ...data, resumeAt }))
  })
}
