import type { SavedRound } from '@lexicade/engine-core/rounds'
import type { MaterialRoute } from '../material/route.ts'
import {
  courseIdIn,
  findByName,
  isFirstPlay,
  MAX_NAME_LENGTH,
  pupilIn,
  type PupilId,
  type PupilSaves,
} from './pupils.ts'

/** Who is playing a round. */
export interface Player {
  pupil: PupilId
  /** False until the pupil has said who they are. */
  isPupilKnown: boolean
  /** Those who have played this material before. */
  earlierPupils: PupilId[]
}

/** A game's saved rounds of teachers' material. */
export interface SavedWork {
  /** It reads a signal. */
  read(): readonly SavedRound<unknown>[]
  /** Keeps the further of two copies of a round. Rounds that are not this game's are ignored. */
  mergeIn(rounds: readonly SavedRound<unknown>[]): void
  remove(pupil: PupilId): void
}

interface Opening {
  /** The course's id, and those of older versions that a pupil may have begun. */
  ids: readonly string[]
  /** The key of the round that this history entry showed before a reload or Back. */
  lastKey: string | undefined
  /** `undefined` if no such round is saved. */
  isOver(key: string): boolean | undefined
}

/** The pupils who share one game on one device. */
export interface Register extends PupilSaves {
  readonly work: SavedWork
  /** It reads a signal. */
  nameOf(pupil: PupilId): string | undefined
  /** Later than every other, even if the clock has gone back. */
  newId(): PupilId
  deleteWork(pupil: PupilId): void
  identify(route: MaterialRoute, opening: Opening): Player
}

export function createRegister({ pupils, attempts }: PupilSaves, work: SavedWork): Register {
  /** Whoever has just been playing in this tab. */
  let present: PupilId | undefined
  const keys = (): string[] => work.read().map(([key]) => key)
  const nameOf: Register['nameOf'] = (pupil) =>
    pupils.state.value.find(({ id }) => id === pupil)?.name

  function newId(): PupilId {
    const taken = [...keys().map(pupilIn), ...pupils.state.peek().map(({ id }) => id)]
    return Math.max(Date.now(), ...taken.map((id) => id + 1))
  }

  function enrol(name: string): PupilId {
    const known = findByName(pupils.state.peek(), name)
    const id = known?.id ?? newId()
    if (!known) pupils.update((all) => [...all, { id, name }])
    return id
  }

  function recognise(route: MaterialRoute, { ids, lastKey, isOver }: Opening): PupilId | undefined {
    if (route.play === 'test') return 0
    if (route.pupil !== undefined) return route.pupil
    if (route.name?.trim()) return enrol(route.name.trim().slice(0, MAX_NAME_LENGTH))
    if (!lastKey || !ids.includes(courseIdIn(lastKey))) return undefined
    const pupil = pupilIn(lastKey)
    const isFinished = isOver(lastKey)
    // A finished round that is reloaded may be in the next pupil's hands.
    const goesOn = isFinished === undefined ? nameOf(pupil) !== undefined : !isFinished
    return goesOn || pupil === present ? pupil : undefined
  }

  return {
    pupils,
    nameOf,
    newId,
    attempts,
    work,
    deleteWork(pupil) {
      work.remove(pupil)
      attempts.update((all) => all.filter(({ key }) => pupilIn(key) !== pupil))
    },
    identify(route, opening) {
      const known = recognise(route, opening)
      const played = keys().filter(
        (key) => opening.ids.includes(courseIdIn(key)) && isFirstPlay(key),
      )
      present = known ?? newId()
      return {
        pupil: present,
        isPupilKnown: known !== undefined,
        earlierPupils: [...new Set(played.map(pupilIn))],
      }
    },
  }
}
