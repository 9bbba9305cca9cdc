import type { ReadonlySignal } from '@preact/signals'
import type { VNode } from 'preact'
import { ShellContext, type Shell } from './context.ts'
import { IsTopmostDialog } from './dialog.tsx'
import { MessageLayer } from './message-layer.tsx'

interface LayersProps {
  shell: Shell
  content: ReadonlySignal<VNode | undefined>
}

/** Everything above the stage, bottom first: the HUD, messages, dialogs. */
export function Layers({ shell, content }: LayersProps): VNode {
  const open = shell.dialogs.stack.value
  return (
    <ShellContext.Provider value={shell}>
      {content.value}
      <MessageLayer isTopmost={open.length === 0} />
      {open.map((dialog) => (
        <IsTopmostDialog.Provider key={dialog.id} value={dialog === open.at(-1)}>
          {dialog.content}
        </IsTopmostDialog.Provider>
      ))}
    </ShellContext.Provider>
  )
}
