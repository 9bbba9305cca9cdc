import { splitPlay } from '@lexicade/engine-core/route'
import type { SaveFormat } from '@lexicade/engine-core/save'
import type { Store } from '@lexicade/engine-core/store'
import type { Shell } from '@lexicade/ui-kit/context'
import * as v from 'valibot'
import { attemptsFormat, type Attempt } from './attempts.ts'

/** When the pupil first played on the device, in milliseconds since 1970; 0 if that is not known. */
export type PupilId = number

export interface Pupil {
  id: PupilId
  /** A name or a list number. */
  name: string
}

export const MAX_NAME_LENGTH = 40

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

export const findByName = (pupils: readonly Pupil[], name: string): Pupil | undefined =>
  pupils.find((pupil) => pupil.name.toLowerCase() === name.toLowerCase())

export interface PupilSaves {
  pupils: Store<Pupil[]>
  attempts: Store<Attempt[]>
}

export function openPupilSaves(open: Shell['openSave']): PupilSaves {
  return { pupils: open(pupilsFormat), attempts: open(attemptsFormat) }
}

/** A round's key is its course's id, then `/` and its pupil's. */
export const keyFor = (courseId: string, pupil: PupilId): string => `${courseId}/${pupil}`
export const courseIdIn = (key: string): string => key.replace(/[/&].*/, '')
export const isFirstPlay = (key: string): boolean => splitPlay(key)[1] === 'first'
export const pupilIn = (key: string): PupilId => Number(/\/(\d+)/.exec(key)?.[1] ?? 0)
