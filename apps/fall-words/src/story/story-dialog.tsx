import { Dialog } from '@lexicade/ui-kit/dialog'
import type { VNode } from 'preact'
import type { Services } from '../hud/services.ts'
import { Chat } from './chat.tsx'
import { EXCHANGES, STORY } from './story.ts'

/** Every exchange that has been earned, from the beginning. */
export function StoryDialog({ saves }: Pick<Services, 'saves'>): VNode {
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
