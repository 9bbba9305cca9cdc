import { computed, signal, type ReadonlySignal } from '@preact/signals'
import { blankLesson } from '../draft.ts'
import type { Library } from '../library.ts'
import type { Edit, EditorState } from './edits.ts'

const UNDO_STEPS = 200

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
  const past = signal<EditorState[]>([])
  const future = signal<EditorState[]>([])
  let typingIn: string | undefined

  const state = computed(() => {
    const draft = library.draftOf(id) ?? blankLesson()
    return { draft, open: Math.min(openIndex.value, draft.questions.length - 1) }
  })

  function show({ draft, open }: EditorState): void {
    library.put(id, draft)
    openIndex.value = open
  }

  function travel(from: typeof past, to: typeof past): void {
    const target = from.value.at(-1)
    if (!target) return
    typingIn = undefined
    from.value = from.value.slice(0, -1)
    to.value = [...to.value, state.value]
    show(target)
  }

  return {
    state,
    canUndo: computed(() => past.value.length > 0),
    canRedo: computed(() => future.value.length > 0),
    apply(edit, field) {
      const before = state.value
      const after = edit(before)
      if (after === before) return
      if (!field || field !== typingIn) past.value = [...past.value, before].slice(-UNDO_STEPS)
      typingIn = field
      future.value = []
      show(after)
    },
    open(index) {
      typingIn = undefined
      openIndex.value = index
    },
    undo: () => travel(past, future),
    redo: () => travel(future, past),
    forgetHistory() {
      typingIn = undefined
      past.value = []
      future.value = []
    },
  }
}
