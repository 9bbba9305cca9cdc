import type { ComponentChildren, VNode } from 'preact'
import { Icon } from '../controls/icon.tsx'
import { warningIcon } from '../controls/icons.ts'
import './importing.css'

const MAX_ITEMS = 500

interface CautionProps {
  children: ComponentChildren
  items?: readonly string[]
  role?: 'alert'
}

/** A warning box, with an optional list of the rows or lines that it concerns. */
export function Caution({ children, items = [], role }: CautionProps): VNode {
  return (
    <div class="lx-caution" role={role}>
      <Icon path={warningIcon} />
      <div>
        {children}
        {items.length > 0 && (
          <ul tabindex={0} aria-label="Details">
            {items.slice(0, MAX_ITEMS).map((item, index) => (
              <li key={index}>{item}</li>
            ))}
            {items.length > MAX_ITEMS && <li>…and {items.length - MAX_ITEMS} more.</li>}
          </ul>
        )}
      </div>
    </div>
  )
}
