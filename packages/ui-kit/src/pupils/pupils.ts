import type { SaveFormat } from '@lexicade/engine-core/save'
import * as v from 'valibot'

/** When the pupil first played on the device, in milliseconds since 1970; 0 if that is not known. */
export type PupilId = number

export interface Pupil {
  id: PupilId
  /** A name or a list number. */
  name: string
}

/** The pupils of a shared device who have given a name. */
export const pupilsFormat: SaveFormat<Pupil[]> = {
  name: 'pupils',
  version: 1,
  schema: v.array(v.object({ id: v.number(), name: v.string() })),
  initial: () => [],
  merge: (mine, theirs) => [
    ...mine,
    ...theirs.filter(({ id }) => !mine.some((own) => own.id === id)),
  ],
}

/** Later than every id that is `taken`, even if the clock has gone back. */
export function newPupilId(taken: readonly PupilId[]): PupilId {
  return Math.max(Date.now(), ...taken.map((id) => id + 1))
}
