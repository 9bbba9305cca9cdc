import { Dialog } from '@lexicade/ui-kit/dialog'
import { Icon } from '@lexicade/ui-kit/icon'
import { nextIcon, starIcon } from '@lexicade/ui-kit/icons'
import { Topic } from '@lexicade/ui-kit/topic'
import type { VNode } from 'preact'
import { aimIcon, inkIcon } from '../icons.ts'

export function HelpDialog(): VNode {
  return (
    <Dialog title="How to play" columns>
      <Topic title="Touch every star" face="Aa" colour="#bfe0ec">
        Letters fall with their true shapes: O rolls, I slips through, W is heavy and n hooks on.
      </Topic>
      <Topic title="Aim" face={<Icon path={aimIcon} size={30} />} colour="#b4dbb8">
        Drag the line, or use the arrows. To move one letter, tap it first, or press Up or Down.
      </Topic>
      <Topic title="Ink" face={<Icon path={inkIcon} size={30} />} colour="#d3c6f5">
        Each letter costs one; spaces are free. While it lasts, you can drop more lines.
      </Topic>
      <Topic title="Three stars" face={<Icon path={starIcon} size={30} />} colour="#ffd766">
        Win, keep within par, and use only real words of three letters or more.
      </Topic>
      <Topic title="Get around" face={<Icon path={nextIcon} size={30} />} colour="#f9b9c9">
        Swipe, or press Page Up or Page Down, to change level. Escape retries. Three failures bring
        a hint.
      </Topic>
    </Dialog>
  )
}
