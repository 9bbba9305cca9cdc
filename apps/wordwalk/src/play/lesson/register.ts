import { pupilIn } from '@lexicade/classroom/pupils'
import { createRegister, type Register } from '@lexicade/classroom/register'
import type { Saves } from '../../save.ts'

export function openRegister({ pupils, lessons, review }: Saves): Register {
  return createRegister(pupils, {
    keys: () => lessons.state.peek().map(({ id }) => id),
    remove(pupil) {
      lessons.update((rounds) => rounds.filter(({ id }) => pupilIn(id) !== pupil))
      review.update((decks) => decks.filter((deck) => deck.pupil !== pupil))
    },
  })
}
