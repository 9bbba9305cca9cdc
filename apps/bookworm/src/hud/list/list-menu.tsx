import { OpenFileButton } from '@lexicade/classroom/open-file-button'
import { Button } from '@lexicade/ui-kit/button'
import { Dialog } from '@lexicade/ui-kit/dialog'
import { Icon } from '@lexicade/ui-kit/icon'
import { hintIcon } from '@lexicade/ui-kit/icons'
import { MoreGamesButton } from '@lexicade/ui-kit/more-games'
import { Topic } from '@lexicade/ui-kit/topic'
import type { VNode } from 'preact'
import { flameIcon, trailIcon } from '../icons.ts'
import type { ListProps } from './list-page.tsx'

/** The list's teaching card and rules, and the ways out of it. */
export function ListMenu({ game: { host }, list }: ListProps): VNode {
  const { title, intro } = list.assignment.course.material
  return (
    <Dialog title={title} columns>
      {intro && (
        <p class="list-intro" dir="auto">
          {intro}
        </p>
      )}
      <Topic title="Feed the worm" face={<Icon path={trailIcon} size={34} />} colour="#9be27a">
        Its word is always on the board. Link touching tiles, or type. Other English words score
        too.
      </Topic>
      <Topic title="Just the letters" face="É" colour="#e9bd7c">
        Leave out spaces, marks and accents. The Qu tile is also a plain Q.
      </Topic>
      <Topic title="Stuck?" face={<Icon path={hintIcon} size={30} />} colour="#ffcf33">
        A hint shows the first letter, and another the path. Missed words come back.
      </Topic>
      {list.hasFire && (
        <Topic title="Fight the fire" face={<Icon path={flameIcon} size={30} />} colour="#ff7a4d">
          Use it in any word, or get three right in a row. On the bottom row it burns a quarter of
          your points.
        </Topic>
      )}
      <div class="lx-row list-exits">
        <OpenFileButton open={host.open} />
        <Button onClick={host.openHome}>Leave the list</Button>
        <MoreGamesButton />
      </div>
    </Dialog>
  )
}
