import { Icon } from '@lexicade/ui-kit/icon'
import { warningIcon } from '@lexicade/ui-kit/icons'
import type { ComponentChildren, VNode } from 'preact'

/** As many as a lesson may have questions. */
const MAX_ITEMS = 500

interface CautionProps {
  children: ComponentChildren
  items?: readonly string[]
  role?: 'alert'
}

/** Something to look at before going on, with the rows or lines that it concerns. */
export function Caution({ children, items = [], role }: CautionProps): VNode {
  return (
    <div class="caution" role={role}>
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
