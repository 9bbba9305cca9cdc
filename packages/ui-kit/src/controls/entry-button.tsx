import type { ComponentChildren, ComponentProps, VNode } from 'preact'
import { Button } from './button.tsx'
import './entry-button.css'

interface EntryButtonProps extends Omit<ComponentProps<typeof Button>, 'icon' | 'children'> {
  name: string
  note?: string
  picture?: ComponentChildren
  /** Marks the entry that is open now. */
  isCurrent?: boolean
}

/** A row of a menu or list: a picture, a name, and a line about it. */
export function EntryButton({ name, note, picture, isCurrent, ...rest }: EntryButtonProps): VNode {
  return (
    <Button
      variant={isCurrent ? 'primary' : 'plain'}
      aria-current={isCurrent}
      {...rest}
      class={`lx-entry ${rest.class ?? ''}`}
    >
      {picture}
      <span dir="auto">
        {name} {note && <small>{note}</small>}
      </span>
    </Button>
  )
}
