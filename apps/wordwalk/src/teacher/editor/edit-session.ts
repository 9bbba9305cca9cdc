import { createHistory } from '@lexicade/engine-core/history'
import { computed, signal, type ReadonlySignal } from '@preact/signals'
import { blankLesson } from '../draft.ts'
import type { Library } from '../library.ts'
import type { Edit, EditorState } from './edits.ts'

export interface EditSession {
  state: ReadonlySignal<EditorState>
  canUndo: ReadonlySignal<boolean>
  canRedo: ReadonlySignal<boolean>
  /** Saves the change at once. A run of changes to one `field` is undone as one. */
  apply(edit: Edit, field?: string): void
  open(index: number): void
  undo(): void
  redo(): void
  /** Call it when another tab has changed the lesson, whose work Undo must not wipe out. */
  forgetHistory(): void
}

/** Edits one lesson. A new one is not stored until its first change. */
export function createEditSession(
  library: Pick<Library, 'draftOf' | 'put'>,
  id: string,
): EditSession {
  const openIndex = signal(0)
  const history = createHistory<EditorState>()

  const state = computed(() => {
    const draft = library.draftOf(id) ?? blankLesson()
    return { draft, open: Math.min(openIndex.value, draft.questions.length - 1) }
  })

  function show({ draft, open }: EditorState): void {
    library.put(id, draft)
    openIndex.value = open
  }

  function travelTo(target: EditorState | undefined): void {
    if (target) show(target)
  }

  return {
    state,
    canUndo: history.canUndo,
    canRedo: history.canRedo,
    apply(edit, field) {
      const before = state.value
      const after = edit(before)
      if (after === before) return
      history.record(before, field)
      show(after)
    },
    open(index) {
      history.endRun()
      openIndex.value = index
    },
    undo: () => travelTo(history.undo(state.value)),
    redo: () => travelTo(history.redo(state.value)),
    forgetHistory: history.clear,
  }
}
