import { newPupilId, type PupilId } from '@lexicade/ui-kit/pupils'
import { formatRunOptions } from '@lexicade/word-data/run-options'
import type { LessonRoute } from '../../routes.ts'
import { pupilIn, type Saves } from '../../save.ts'

export function nextPupilId({ lessons, pupils }: Saves): PupilId {
  const played = lessons.state.peek().map(({ id }) => pupilIn(id))
  return newPupilId([...played, ...pupils.state.peek().map(({ id }) => id)])
}

export function nameOf({ pupils }: Saves, pupil: PupilId): string | undefined {
  return pupils.state.value.find(({ id }) => id === pupil)?.name
}

export function deleteWork({ lessons, review }: Saves, pupil: PupilId): void {
  lessons.update((rounds) => rounds.filter(({ id }) => pupilIn(id) !== pupil))
  review.update((decks) => decks.filter((deck) => deck.pupil !== pupil))
}

/** It asks for a replay, so that practising the same words again begins afresh. */
export function practiceRoute(
  fragment: string,
  only: readonly number[],
  pupil: PupilId,
): LessonRoute {
  const sorted = [...only].sort((a, b) => a - b)
  return {
    kind: 'lesson',
    fragment: fragment + formatRunOptions({ only: sorted }),
    pupil,
    play: 'replay',
  }
}
