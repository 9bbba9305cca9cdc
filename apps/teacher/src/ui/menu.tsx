import type { ComponentChildren, VNode } from 'preact'

interface MenuProps {
  label: string
  value: string
  disabled?: boolean
  onChange(value: string): void
  /** The options. */
  children: ComponentChildren
}

export function Menu({ label, onChange, ...select }: MenuProps): VNode {
  return (
    <label class="labelled">
      {label}
      <select
        class="lx-field lx-menu"
        {...select}
        onChange={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  )
}
