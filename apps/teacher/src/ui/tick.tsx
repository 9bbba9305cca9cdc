import { Icon } from '@lexicade/ui-kit/icon'
import { checkIcon } from '@lexicade/ui-kit/icons'
import type { VNode } from 'preact'
import './tick.css'

interface TickProps {
  label: string
  isTicked: boolean
  onToggle(): void
}

export function Tick({ label, isTicked, onToggle }: TickProps): VNode {
  return (
    <label class="tick">
      <input type="checkbox" aria-label={label} checked={isTicked} onChange={onToggle} />
      <Icon path={checkIcon} size={20} />
    </label>
  )
}
