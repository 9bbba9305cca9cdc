import type { Store } from '@lexicade/engine-core/store'
import { computed, type ReadonlySignal } from '@preact/signals'
import { standingOf, type Standing } from '../../rules/library/standing.ts'
import type { Progress } from '../../rules/progress.ts'
import type { OpenLibrary } from './open-library.ts'

/** The two saves that a standing comes from. */
export interface Saves {
  library: OpenLibrary
  progress: Store<Progress>
}

export const watchStanding = ({ library, progress }: Saves): ReadonlySignal<Standing> =>
  computed(() => standingOf(library.save.state.value, progress.state.value))
