import { Dialog } from '@lexicade/ui-kit/dialog'
import type { VNode } from 'preact'
import { groupColour } from '../../view/palette.ts'
import './help.css'

const EXAMPLE = ['SUN', 'MOON', 'FLASH', 'SPOT']

export function HelpDialog({ needsSubmit }: { needsSubmit: boolean }): VNode {
  return (
    <Dialog title="How to play" columns class="help">
      <div class="lx-stack">
        <p>
          Sixteen words hide <b>four groups of four</b>. Pick four that have something in common,
          and {needsSubmit ? 'press Submit' : 'they are checked at once'}.
        </p>
        <figure>
          <div>
            {EXAMPLE.map((word) => (
              <span key={word}>{word}</span>
            ))}
          </div>
          <figcaption style={{ '--group': groupColour(0) }}>___ LIGHT</figcaption>
        </figure>
        <p class="lx-note help-keys">
          Keys: arrows move, Space picks, 1 to 4 mark, S shuffles, H hints and Escape clears.
        </p>
      </div>
      <ul>
        <li>Group 1 is the plainest, and group 4 the trickiest.</li>
        <li>Some words seem to fit two groups, but only one way sorts all sixteen.</li>
        <li>
          <b>One away</b> means that three of your four belong together.
        </li>
        <li>
          <b>Hint</b> gives a clue, then a pair, then the group’s title.
        </li>
        <li>
          <b>Mark</b> colours words while you think. Tap the count of mistakes to see your guesses.
        </li>
        <li>Mistakes never end a puzzle, unless you set a limit in Settings.</li>
      </ul>
    </Dialog>
  )
}
