import { batch, computed, signal, type ReadonlySignal } from '@preact/signals'
import { nounOf, titleOf, withTitleNote, type Draft } from '../model/draft.ts'
import { mergeDrafts } from '../model/merge.ts'
import type { Library, ListedItem } from './library.ts'

interface Step {
  /** Such as `Deleted “Pets”.` */
  summary: string
  added: ListedItem[]
  removed: ListedItem[]
}

/** Duplicates, merges and deletes items. Each can be undone until the page closes. */
export interface Organiser {
  /** What Undo would take back. */
  readonly lastStep: ReadonlySignal<Step | undefined>
  duplicate(ids: readonly string[]): void
  /** Adds one item, and leaves its sources. It throws an `InputError` if they cannot be merged. */
  merge(ids: readonly string[]): void
  remove(ids: readonly string[]): void
  undo(): void
  forgetSteps(): void
}

function nameOf(items: readonly ListedItem[]): string {
  const [first] = items
  return first && items.length === 1 ? `“${titleOf(first.draft)}”` : `${items.length} items`
}

export function createOrganiser(library: Library): Organiser {
  const steps = signal<readonly Step[]>([])
  const find = (ids: readonly string[]): ListedItem[] =>
    ids.flatMap((id) => {
      const item = library.items.get(id)
      return item ? { id, ...item } : []
    })
  const add = (drafts: Draft[]): ListedItem[] => find(batch(() => drafts.map(library.add)))
  const record = (step: Step): void => void (steps.value = [...steps.peek(), step])

  // Undo must not delete what has been edited since, nor replace what is back already.
  const lastStep = computed(() =>
    steps.value.findLast(
      ({ added, removed }) =>
        added.every(({ id, draft }) => library.items.get(id)?.draft === draft) &&
        (removed.length === 0 || removed.some(({ id }) => !library.items.get(id))),
    ),
  )

  return {
    lastStep,
    duplicate(ids) {
      const sources = find(ids)
      const added = add(sources.map(({ draft }) => withTitleNote(draft, 'copy')))
      if (added.length > 0)
        record({ summary: `Duplicated ${nameOf(sources)}.`, added, removed: [] })
    },
    merge(ids) {
      const merged = mergeDrafts(find(ids).map(({ draft }) => draft))
      const summary = `Merged ${ids.length} into a new ${nounOf(merged)}.`
      record({ summary, added: add([merged]), removed: [] })
    },
    remove(ids) {
      const removed = find(ids)
      library.remove(ids)
      if (removed.length > 0) record({ summary: `Deleted ${nameOf(removed)}.`, added: [], removed })
    },
    undo() {
      const step = lastStep.peek()
      if (!step) return
      batch(() => {
        steps.value = steps.peek().filter((other) => other !== step)
        library.remove(step.added.map(({ id }) => id))
        for (const { id, draft, editedAt } of step.removed) {
          if (!library.items.get(id)) library.save(id, draft, editedAt)
        }
      })
    },
    forgetSteps: () => void (steps.value = []),
  }
}
