import { Dialog } from '@lexicade/ui-kit/dialog'
import type { VNode } from 'preact'

const TOPICS = {
  'Touch every star':
    'Type some letters and drop them. Each falls with its true shape: O rolls, I slips through, W is heavy, n hooks on. Small letters are other shapes again.',
  Aim: 'Drag near the top, or use the left and right arrows. To move one letter, tap it first, or pick it with the up and down arrows.',
  Ink: 'Each letter costs one ink, and spaces are free. While ink lasts you can drop more lines, even with letters still falling.',
  'Three stars':
    'One for solving the level, one for using no more letters than par, and one for using only real words of three letters or more.',
  'Get around':
    'Swipe across the lower stage, or press Page Up and Page Down, to change level. Escape retries. A hint comes after three failures.',
}

export function HelpDialog(): VNode {
  return (
    <Dialog title="How to play">
      {Object.entries(TOPICS).map(([title, text]) => (
        <section>
          <h3>{title}</h3>
          <p>{text}</p>
        </section>
      ))}
    </Dialog>
  )
}
