import { listen } from '@lexicade/engine-core/listen'
import type { ReadonlySignal } from '@preact/signals'
import type { VNode } from 'preact'
import { useLayoutEffect } from 'preact/hooks'
import { IconButton } from '../controls/button.tsx'
import { redoIcon, undoIcon } from '../controls/icons.ts'
import { useShell } from '../shell/context.ts'

export interface Undoable {
  readonly canUndo: ReadonlySignal<boolean>
  readonly canRedo: ReadonlySignal<boolean>
  undo(): void
  redo(): void
}

/** Undo and Redo, with their usual keys: Ctrl or ⌘, and Z, Shift+Z or Y. */
export function UndoButtons({ of: editor }: { of: Undoable }): VNode {
  const { dialogs } = useShell()

  useLayoutEffect(() => {
    return listen(window, 'keydown', (event) => {
      // AltGr, which types letters such as ż, arrives on Windows as Ctrl and Alt together.
      if (!(event.ctrlKey || event.metaKey) || event.altKey || dialogs.isOpen.peek()) return
      const key = event.key.toLowerCase()
      if (key !== 'z' && key !== 'y') return
      event.preventDefault()
      if (key === 'y' || event.shiftKey) editor.redo()
      else editor.undo()
    })
  }, [editor, dialogs])

  return (
    <>
      <IconButton
        label="Undo"
        icon={undoIcon}
        aria-disabled={!editor.canUndo.value}
        onClick={editor.undo}
      />
      <IconButton
        label="Redo"
        icon={redoIcon}
        aria-disabled={!editor.canRedo.value}
        onClick={editor.redo}
      />
    </>
  )
}
