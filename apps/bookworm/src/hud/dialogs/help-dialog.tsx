import { Dialog } from '@lexicade/ui-kit/dialog'
import { Icon } from '@lexicade/ui-kit/icon'
import { Topic } from '@lexicade/ui-kit/topic'
import type { VNode } from 'preact'
import { flameIcon, trailIcon } from '../icons.ts'

export function HelpDialog(): VNode {
  return (
    <Dialog title="How to play" columns>
      <Topic title="Spell" face="A" colour="#e9bd7c">
        Link three or more touching tiles. Each extra letter doubles the points, and a small number
        marks a rare one.
      </Topic>
      <Topic title="Fight the fire" face={<Icon path={flameIcon} size={30} />} colour="#ff7a4d">
        It burns down a row each move. Use it in a word before it reaches the bottom.
      </Topic>
      <Topic title="Earn treasure" face="×2" colour="#ffcf33">
        Five letters earn gold, and longer words a gem too. The word on the ribbon earns a bonus.
      </Topic>
      <Topic title="Drag, tap or type" face={<Icon path={trailIcon} size={34} />} colour="#9be27a">
        Let go, tap the last tile again, or press Enter to play. Tap elsewhere to cancel.
      </Topic>
    </Dialog>
  )
}
