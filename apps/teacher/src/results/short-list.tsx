import { Button } from '@lexicade/ui-kit/button'
import { cloneElement, type VNode } from 'preact'
import { useState } from 'preact/hooks'

interface ListProps {
  rows: VNode[]
  /** How many show until the teacher asks for all. All are printed. */
  shown: number
  class: string
}

export function ShortList({ rows, shown, class: name }: ListProps): VNode {
  const [isOpen, setIsOpen] = useState(false)
  return (
    <>
      <ul class={name}>
        {rows.map((row, at) =>
          cloneElement(row, { class: isOpen || at < shown ? undefined : 'print-only' }),
        )}
      </ul>
      {rows.length > shown && (
        <Button variant="quiet" onClick={() => setIsOpen(!isOpen)}>
          {isOpen ? 'Show fewer' : `Show all ${rows.length}`}
        </Button>
      )}
    </>
  )
}
