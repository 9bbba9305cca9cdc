import { replaced, spliced } from '@lexicade/engine-core/arrays'
import { createDraftStore, type DraftStore } from '@lexicade/engine-core/drafts'
import type { Store } from '@lexicade/engine-core/store'
import { batch, computed, signal, type ReadonlySignal } from '@preact/signals'
import { MAX_ELEMENTS, type Level } from '../content/level.ts'
import type { Draft } from '../rules/drafts.ts'
import { inkUsed, type Drop } from '../sim/drops.ts'
import type { LevelElement } from '../sim/elements.ts'
import { starterLevel } from './catalogue.ts'

const MAX_DRAFTS = 12

/** The changes that can be made to the open draft. Those to an element act on the selected one. */
export interface LevelEditor {
  readonly drafts: DraftStore<Draft>
  /** What to show, an unfinished drag included. */
  readonly level: ReadonlySignal<Level>
  readonly element: ReadonlySignal<LevelElement | undefined>
  /** Returns false, and adds nothing, at the limit. */
  add(element: LevelElement): boolean
  /** Shows the selected element like this, until `replace` or `cancel`. */
  preview(element: LevelElement): void
  cancel(): void
  replace(element: LevelElement): void
  remove(): void
  describe(details: Partial<Pick<Level, 'name' | 'hint' | 'ink' | 'par'>>): void
  /** Keeps a test's win, unless another tab has changed the draft since `tested`. */
  prove(tested: Level, solution: Drop[]): void
}

const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b)

export function createLevelEditor(save: Store<Draft[]>): LevelEditor {
  const drafts = createDraftStore<Draft, Draft>(save, {
    idOf: ({ level }) => level.id,
    read: (draft) => draft,
    write: (_, draft) => draft,
    blank: (id) => ({ level: starterLevel(id) }),
    latest: 'last',
    limit: MAX_DRAFTS,
  })
  const { draft, selection } = drafts
  const previewed = signal<LevelElement | undefined>(undefined)
  const elements = (): LevelElement[] => draft.value.level.elements
  const withSelected = (element: LevelElement): LevelElement[] =>
    selection.value === undefined ? elements() : replaced(elements(), selection.value, element)
  const level = computed(() =>
    previewed.value
      ? { ...draft.value.level, elements: withSelected(previewed.value) }
      : draft.value.level,
  )
  const cancel = (): void => void (previewed.value = undefined)

  /** It drops the maker's win, which new elements could spoil. */
  function setElements(next: LevelElement[], selected: number | undefined): void {
    batch(() => {
      cancel()
      if (!isSame(next, elements()))
        drafts.edit({ level: { ...draft.peek().level, elements: next } })
      selection.value = selected
    })
  }

  return {
    drafts,
    level,
    cancel,
    element: computed(() => level.value.elements[selection.value ?? -1]),
    preview: (element) => void (previewed.value = element),
    replace: (element) => setElements(withSelected(element), selection.peek()),
    remove: () => setElements(spliced(elements(), selection.peek() ?? MAX_ELEMENTS, 1), undefined),
    add(element) {
      const hasRoom = elements().length < MAX_ELEMENTS
      if (hasRoom) setElements([...elements(), element], elements().length)
      return hasRoom
    },
    describe(details) {
      // Apply to the draft from before this run of typing: on the way to “12”, an ink of 1 would cut the par.
      const { level: before, solution } = drafts.checkpoint(Object.keys(details).join())
      const described = { ...before, ...details }
      const isStillBeaten = solution !== undefined && inkUsed(solution) <= described.ink
      const par = Math.min(described.par, described.ink)
      drafts.put({ level: { ...described, par }, solution: isStillBeaten ? solution : undefined })
    },
    prove(tested, solution) {
      drafts.endRun()
      if (isSame(tested, draft.peek().level)) drafts.put({ level: tested, solution })
    },
  }
}
