import type { OpenSave, SaveTrouble } from '@lexicade/engine-core/save'
import { computed, signal, type ReadonlySignal } from '@preact/signals'

type Watched = Pick<OpenSave<unknown>, 'trouble' | 'hasUnsavedChanges'>

// A page has one storage, and so one status, whichever of its parts opened a save.
const watched = signal<readonly Watched[]>([])

/** Why this page cannot store what is done in it, for as long as it cannot. */
export const saveTrouble: ReadonlySignal<SaveTrouble | undefined> = computed(() =>
  watched.value.map(({ trouble }) => trouble.value).find(Boolean),
)

/** Whether a reload would lose progress or writing. A setting does not count. */
export const hasUnsavedWork: ReadonlySignal<boolean> = computed(() =>
  watched.value.some(({ hasUnsavedChanges }) => hasUnsavedChanges.value),
)

/** Counts a save in the page's status. The shell does so for each that it opens. */
export function watchSave(save: OpenSave<unknown>): void {
  watchStorage(save.format.merge ? save : { ...save, hasUnsavedChanges: signal(false) })
}

/** Counts storage of another kind in the page's status. */
export function watchStorage(storage: Watched): void {
  watched.value = [...watched.peek(), storage]
}
