import { Button } from '@lexicade/ui-kit/button'
import { downIcon } from '@lexicade/ui-kit/icons'
import type { VNode } from 'preact'
import { useState } from 'preact/hooks'

const MORE_AT_A_TIME = 48

interface CardsProps<Item> {
  items: readonly Item[]
  /** How many show before "Show more". */
  firstCount: number
  children(item: Item): VNode
}

export function Cards<Item>({ items, firstCount, children }: CardsProps<Item>): VNode {
  const [added, setAdded] = useState(0)
  const hidden = items.length - firstCount - added
  return (
    <>
      <ul class="cards">{items.slice(0, firstCount + added).map(children)}</ul>
      {hidden > 0 && (
        <Button
          class="show-more"
          variant="quiet"
          icon={downIcon}
          onClick={() => setAdded(added + MORE_AT_A_TIME)}
        >
          {hidden > MORE_AT_A_TIME
            ? `Show ${MORE_AT_A_TIME} more of ${hidden}`
            : `Show ${hidden} more`}
        </Button>
      )}
    </>
  )
}
