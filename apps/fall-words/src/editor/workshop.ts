import { createHistory } from '@lexicade/engine-core/history'
import type { Store } from '@lexicade/engine-core/store'
import { batch, computed, signal, type ReadonlySignal, type Signal } from '@preact/signals'
import { MOST_ELEMENTS, type Level } from '../content/level.ts'
import type { Draft } from '../rules/drafts.ts'
import { inkUsed, type Drop } from '../sim/drops.ts'
import type { LevelElement } from '../sim/elements.ts'
import { starterLevel } from './catalogue.ts'

/** The draft being edited. Every finished change is saved at once, and can be undone. */
export interface Workshop {
  /** What to show, an unfinished drag included. */
  readonly level: ReadonlySignal<Level>
  readonly solution: ReadonlySignal<Drop[] | undefined>
  readonly selected: Signal<number | undefined>
  readonly element: ReadonlySignal<LevelElement | undefined>
  readonly canUndo: ReadonlySignal<boolean>
  readonly canRedo: ReadonlySignal<boolean>
  /** Turns to a kept draft, or starts one with a new id. */
  open(id: string): void
  /** Returns false, and adds nothing, at the limit. */
  add(element: LevelElement): boolean
  /** Shows the selected element like this, until `replace` or `cancel`. */
  preview(element: LevelElement): void
  cancel(): void
  replace(element: LevelElement): void
  remove(): void
  describe(details: Partial<Pick<Level, 'name' | 'hint' | 'ink' | 'par'>>): void
  prove(solution: Drop[]): void
  undo(): void
  redo(): void
  /** Call it when another tab has changed the drafts, whose work Undo must not wipe out. */
  forgetHistory(): void
}

export function createWorkshop(drafts: Store<Draft[]>, newId: () => string): Workshop {
  const openId = signal(drafts.state.peek().at(-1)?.level.id ?? newId())
  const starter = computed((): Draft => ({ level: starterLevel(openId.value) }))
  const draft = computed(
    () => drafts.state.value.find(({ level }) => level.id === openId.value) ?? starter.value,
  )
  const selected = signal<number | undefined>(undefined)
  const previewed = signal<LevelElement | undefined>(undefined)
  const history = createHistory<Draft>()

  const withSelected = (level: Level, element: LevelElement): Level => ({
    ...level,
    elements: level.elements.map((each, at) => (at === selected.value ? element : each)),
  })
  const level = computed(() =>
    previewed.value ? withSelected(draft.value.level, previewed.value) : draft.value.level,
  )

  /** The latest draft goes last, which is where the next visit looks. */
  function store(next: Draft): void {
    drafts.update((all) => [...all.filter((other) => other.level.id !== next.level.id), next])
  }

  function commit(next: Draft, selection = selected.peek()): void {
    batch(() => {
      history.record(draft.peek())
      store(next)
      selected.value = selection
    })
  }

  function travelTo(next: Draft | undefined): void {
    if (!next) return
    batch(() => {
      if (next.level.elements.length !== draft.peek().level.elements.length)
        selected.value = undefined
      store(next)
    })
  }

  const cancel = (): void => void (previewed.value = undefined)

  return {
    level,
    selected,
    cancel,
    solution: computed(() => draft.value.solution),
    element: computed(() => level.value.elements[selected.value ?? -1]),
    canUndo: history.canUndo,
    canRedo: history.canRedo,
    undo: () => travelTo(history.undo(draft.peek())),
    redo: () => travelTo(history.redo(draft.peek())),
    preview: (element) => void (previewed.value = element),
    forgetHistory: history.clear,
    prove(solution) {
      history.endRun()
      store({ ...draft.peek(), solution })
    },
    open(id) {
      batch(() => {
        openId.value = id
        selected.value = undefined
        history.clear()
        store(draft.peek())
      })
    },
    add(element) {
      const { elements } = draft.peek().level
      if (elements.length >= MOST_ELEMENTS) return false
      commit(
        { level: { ...draft.peek().level, elements: [...elements, element] } },
        elements.length,
      )
      return true
    },
    replace(element) {
      const kept = draft.peek().level
      const before = kept.elements[selected.peek() ?? -1]
      batch(() => {
        cancel()
        if (before && JSON.stringify(before) !== JSON.stringify(element))
          commit({ level: withSelected(kept, element) })
      })
    },
    remove() {
      const kept = draft.peek().level
      const elements = kept.elements.filter((_, at) => at !== selected.peek())
      if (elements.length === kept.elements.length) return
      commit({ level: { ...kept, elements } })
      selected.value = undefined
    },
    describe(details) {
      // From where the typing began, or the 1 on the way to an ink of 12 would cut the par too.
      const { level: before, solution } = history.record(draft.peek(), Object.keys(details).join())
      const described = { ...before, ...details }
      const isStillBeaten = solution !== undefined && inkUsed(solution) <= described.ink
      const par = Math.min(described.par, described.ink)
      store({ level: { ...described, par }, solution: isStillBeaten ? solution : undefined })
    },
  }
}
