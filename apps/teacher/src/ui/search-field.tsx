import { Icon } from '@lexicade/ui-kit/icon'
import type { VNode } from 'preact'
import { searchIcon } from './icons.ts'

const MAX_QUERY_LENGTH = 200

interface SearchFieldProps {
  label: string
  value: string
  onChange(value: string): void
}

export function SearchField({ label, value, onChange }: SearchFieldProps): VNode {
  return (
    <div class="search">
      <Icon path={searchIcon} size={20} />
      <input
        type="search"
        class="lx-field"
        aria-label={label}
        placeholder={label}
        maxlength={MAX_QUERY_LENGTH}
        value={value}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </div>
  )
}
