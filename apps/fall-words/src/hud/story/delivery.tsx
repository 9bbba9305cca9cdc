import { useShell } from '@lexicade/ui-kit/context'
import type { VNode } from 'preact'
import type { Cue } from '../../audio/sound-bank.ts'
import { PLACES } from '../../content/places.ts'
import { EXCHANGES, STORY } from '../../content/story/story.ts'
import { Postcard } from '../postcard.tsx'
import { Chat } from './chat.tsx'
import './delivery.css'

/** The exchange that a win has delivered, as its messages arrive. `turn` is its place in the story. */
export function Delivery({ turn }: { turn: number }): VNode | null {
  const { audio, reducedMotion } = useShell<Cue>()
  const exchange = EXCHANGES[turn]
  const part = exchange && STORY.find(({ exchanges }) => exchanges.includes(exchange))
  if (!part) return null

  function chime(at: number): void {
    // With reduced motion the messages arrive together, and their chimes would add up.
    if (at === 0 || !reducedMotion.peek()) audio.play('message')
  }

  return (
    <div class="delivery">
      <Postcard place={part.place}>
        <h3>{PLACES[part.place].name}</h3>
        <small>
          Letter {turn + 1} of {EXCHANGES.length}
        </small>
      </Postcard>
      <Chat exchange={exchange} place={part.place} onMessage={chime} />
      {turn === EXCHANGES.length - 1 && <p class="the-end">The end</p>}
    </div>
  )
}
