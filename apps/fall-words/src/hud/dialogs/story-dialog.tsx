import { Dialog } from '@lexicade/ui-kit/dialog'
import type { VNode } from 'preact'
import { EXCHANGES, STORY } from '../../content/story/story.ts'
import type { Game } from '../../game.ts'
import { Chat } from '../story/chat.tsx'

/** Every exchange that has been earned, from the beginning. */
export function StoryDialog({ saves }: Pick<Game, 'saves'>): VNode {
  const earned = EXCHANGES.slice(0, saves.progress.state.value.won.length)
  const waiting = EXCHANGES.length - earned.length
  return (
    <Dialog title="Zib and Oona">
      {STORY.map(({ title, exchanges }) => {
        const told = exchanges.filter((exchange) => earned.includes(exchange))
        if (told.length === 0) return null
        return (
          <section class="lx-stack">
            <h3>{title}</h3>
            {told.map((exchange) => (
              <Chat exchange={exchange} />
            ))}
          </section>
        )
      })}
      <p class="lx-note">
        {waiting === 0
          ? 'The end.'
          : `Each level that you win delivers one more exchange. Still in the post: ${waiting}.`}
      </p>
    </Dialog>
  )
}
