import { Dialog } from '@lexicade/ui-kit/dialog'
import type { VNode } from 'preact'
import './columns.css'
import './help-dialog.css'

const TOPICS = [
  {
    look: 'oak',
    face: 'A',
    title: 'Spell',
    text: 'Link three or more touching tiles. Each extra letter doubles the points.',
  },
  {
    look: 'fire',
    face: 'F',
    title: 'Fight the fire',
    text: 'It burns down a row each move. Use it in a word before it reaches the bottom.',
  },
  {
    look: 'gold',
    face: '×2',
    title: 'Earn treasure',
    text: 'Five letters earn gold, and longer words a gem too. A word’s best gem counts.',
  },
  {
    look: 'key',
    face: 'Qu',
    title: 'Drag, tap or type',
    text: 'Let go, tap the last tile again, or press Enter to play. Tap elsewhere to cancel.',
  },
]

export function HelpDialog(): VNode {
  return (
    <Dialog title="How to play" class="columns">
      {TOPICS.map(({ look, face, title, text }) => (
        <section class="help-topic" key={title}>
          <span class={`help-tile help-${look}`} aria-hidden="true">
            {face}
          </span>
          <h3>{title}</h3>
          <p>{text}</p>
        </section>
      ))}
    </Dialog>
  )
}
