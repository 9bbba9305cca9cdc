import { Dialog } from '@lexicade/ui-kit/dialog'
import type { VNode } from 'preact'
import type { Round } from '../../game.ts'
import { GuessList } from '../guess-list.tsx'

export function GuessesDialog({ round }: { round: Round }): VNode {
  const { guesses } = round.state.value
  return (
    <Dialog title="Your guesses">
      {guesses.length > 0 ? (
        <GuessList puzzle={round.content} guesses={guesses} />
      ) : (
        <p>Every four words that you try will be listed here.</p>
      )}
    </Dialog>
  )
}
