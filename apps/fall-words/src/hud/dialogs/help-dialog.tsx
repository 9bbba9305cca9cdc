import { Dialog } from '@lexicade/ui-kit/dialog'
import { Icon } from '@lexicade/ui-kit/icon'
import { editIcon, nextIcon, starIcon, upIcon } from '@lexicade/ui-kit/icons'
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
        Win, use only real words of three letters or more, and keep within par. After chapter 1, par
        counts only with real words.
      </Topic>
      <Topic title="Given and welded" face="_O_" colour="#ffe9b0">
        A rack has the only letters that you may use, and a pattern has blanks to fill. A welded
        word falls as one piece.
      </Topic>
      <Topic title="Switches" face="On" colour="#f9c9a9">
        A switch works the gates with its badge. A star or switch with letters on it takes only
        those, or needs them in order.
      </Topic>
      <Topic title="Floating" face={<Icon path={upIcon} size={30} />} colour="#bfe0ec">
        Arrows show where gravity turns. Light letters float on water, and a balloon lifts the first
        letter to touch it.
      </Topic>
      <Topic title="One stroke" face={<Icon path={editIcon} size={30} />} colour="#b4dbb8">
        Where there is a pencil, drag on the stage to draw. Or press it, or /, and place corners
        with taps or the arrows and Space.
      </Topic>
      <Topic title="Get around" face={<Icon path={nextIcon} size={30} />} colour="#f9b9c9">
        Swipe, or press Page Up or Page Down, to change level. Escape retries. Three failures bring
        a hint.
      </Topic>
    </Dialog>
  )
}
