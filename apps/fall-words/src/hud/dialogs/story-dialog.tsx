import { Dialog } from '@lexicade/ui-kit/dialog'
import type { VNode } from 'preact'
import { PLACES } from '../../content/places.ts'
import { EXCHANGES, STORY } from '../../content/story/story.ts'
import type { Game } from '../../game.ts'
import { countDelivered } from '../../rules/story-progress.ts'
import { Postcard } from '../postcard.tsx'
import { Chat } from '../story/chat.tsx'

/** Every exchange that has been earned, from the beginning. */
export function StoryDialog({ saves }: Pick<Game, 'saves'>): VNode {
  const earned = EXCHANGES.slice(0, countDelivered(saves.progress.state.value.won))
  const waiting = EXCHANGES.length - earned.length
  return (
    <Dialog title="Zib and Oona">
      {STORY.map(({ place, exchanges }, part) => {
        const told = exchanges.filter((exchange) => earned.includes(exchange))
        if (told.length === 0 && part > 0) return null
        return (
          <section class="lx-stack">
            <Postcard place={place}>
              <small>
                Part {part + 1} of {STORY.length}
              </small>
              <h3>{PLACES[place].name}</h3>
            </Postcard>
            {told.map((exchange) => (
              <Chat exchange={exchange} place={place} />
            ))}
          </section>
        )
      })}
      <p class="lx-note">
        {waiting === 0
          ? 'The end.'
          : `Win levels to deliver their letters. Still in the post: ${waiting}.`}
      </p>
    </Dialog>
  )
}
