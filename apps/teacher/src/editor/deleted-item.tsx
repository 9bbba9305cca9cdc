import { Button, LinkButton } from '@lexicade/ui-kit/button'
import { undoIcon } from '@lexicade/ui-kit/icons'
import type { VNode } from 'preact'
import { titleOf, type Draft } from '../model/draft.ts'
import { hrefOf } from '../navigation/route.ts'

/** Takes an editor's place when its item was deleted: in another tab, or before Back was pressed. */
export function DeletedItem({ draft, onRestore }: { draft: Draft; onRestore(): void }): VNode {
  return (
    <section class="panel lx-stack deleted-item">
      <h1>
        “<bdi>{titleOf(draft)}</bdi>” has been deleted
      </h1>
      <div class="lx-row">
        <Button variant="primary" icon={undoIcon} onClick={onRestore}>
          Bring it back
        </Button>
        <LinkButton href={hrefOf({ screen: 'library' })}>Go to the library</LinkButton>
      </div>
    </section>
  )
}
