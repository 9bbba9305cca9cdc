import type { VNode } from 'preact'
import type { Option } from './findings.ts'

interface MenuProps {
  /** Leave it out when a `<label>` surrounds the menu. */
  label?: string
  options: readonly Option[]
  value: string
  onChange(value: string): void
}

export function Menu({ label, options, value, onChange }: MenuProps): VNode {
  return (
    <select
      class="lx-field lx-menu"
      aria-label={label}
      value={value}
      onChange={(event) => onChange(event.currentTarget.value)}
    >
      {options.map((option) => (
        <option key={option.value} value={option.value}>
          {option.label}
        </option>
      ))}
    </select>
  )
}
