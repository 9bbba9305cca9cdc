import { pupilIn } from '@lexicade/classroom/pupils'
import { createRegister, type Register } from '@lexicade/classroom/register'
import * as v from 'valibot'
import { lessonProgressFormat, type Saves } from '../../save.ts'

export function openRegister(saves: Saves): Register {
  const { lessons, review } = saves
  return createRegister(saves, {
    read: () => lessons.state.value.map(({ id, progress }) => [id, progress]),
    mergeIn(rounds) {
      const saved = rounds.map(([id, progress]) => ({ id, progress }))
      lessons.mergeIn(v.parse(v.fallback(lessonProgressFormat.schema, []), saved))
    },
    remove(pupil) {
      lessons.update((rounds) => rounds.filter(({ id }) => pupilIn(id) !== pupil))
      review.update((decks) => decks.filter((deck) => deck.pupil !== pupil))
    },
  })
}
