import { MAX_NAME_LENGTH } from '@lexicade/classroom/pupils'
import { seedRandom } from '@lexicade/engine-core/random'
import { PLAY_SUFFIX, splitPlay } from '@lexicade/engine-core/route'
import type { SaveFormat } from '@lexicade/engine-core/save'
import { formatRunOptions, splitRunOptions } from '@lexicade/word-data/run-options'
import * as v from 'valibot'

const MAX_SEQUENCES = 40
const MAX_PUPILS = 60

export interface PupilProgress {
  /** Empty until a game has asked for it. */
  name: string
  /** The ids of the games that they have finished. */
  done: string[]
}

/** One link's games, on this device. */
export interface Sequence {
  /** A hash of the material and the games, which is all that a game's ending sends back. */
  id: string
  /** All that follows the material in the teacher's link. */
  options: string
  /** Whoever is playing comes first. */
  pupils: PupilProgress[]
}

/** The last one opened comes first. */
export const sequencesFormat: SaveFormat<Sequence[]> = {
  name: 'sequences',
  version: 1,
  schema: v.array(
    v.object({
      id: v.string(),
      options: v.string(),
      pupils: v.array(v.object({ name: v.string(), done: v.array(v.string()) })),
    }),
  ),
  initial: () => [],
}

export interface Arrival extends Omit<Sequence, 'pupils'> {
  /** The material's fragment, with no options. */
  material: string
  games: readonly string[]
  /** Who has just finished which game, if the pupil comes from its ending. */
  finished?: { game: string; name: string }
}

const NOBODY: PupilProgress = { name: '', done: [] }

export const presentPupil = (sequence?: Sequence): PupilProgress => sequence?.pupils[0] ?? NOBODY

/** A link that names no games has all of `allGames`. `adapt` may change them, for this device. */
export function readArrival(
  fragment: string,
  allGames: readonly string[],
  adapt = (games: readonly string[]) => games,
): Arrival {
  const [link, play] = splitPlay(fragment)
  const [material, { activities, hasFire, games: named = allGames }] = splitRunOptions(link)
  const games = [...adapt([...new Set(named)].filter((game) => allGames.includes(game)))]
  const query = new URLSearchParams(link.slice(material.length))
  const game = query.get('done')
  const name = (query.get('name') ?? '').trim().slice(0, MAX_NAME_LENGTH)
  return {
    id: seedRandom(`${material} ${games}`).slice(0, 2).join(),
    options: formatRunOptions({ activities, hasFire, games }) + PLAY_SUFFIX[play],
    material,
    games,
    finished: game !== null && games.includes(game) ? { game, name } : undefined,
  }
}

/** Games that were played before the pupil gave a name are theirs too. */
function withGameDone(pupils: PupilProgress[], name: string, games: string[]): PupilProgress[] {
  const isTheirs = (pupil: PupilProgress, at: number): boolean =>
    pupil.name === '' ? at === 0 : pupil.name.toLowerCase() === name.toLowerCase()
  const done = [...new Set([...pupils.filter(isTheirs).flatMap((each) => each.done), ...games])]
  const others = pupils.filter((pupil, at) => pupil.name !== '' && !isTheirs(pupil, at))
  return [{ name, done }, ...others].slice(0, MAX_PUPILS)
}

/** Brings the arrival's sequence to the front, with any finished game marked. */
export function arrive(all: Sequence[], { id, options, games, finished }: Arrival): Sequence[] {
  const known = all.find((each) => each.id === id && (finished || each.options === options))
  let sequence = known ?? { id, options, pupils: [] }
  if (finished) {
    // With no record, as where storage is denied, a pupil is taken to have played in turn.
    const done = known ? [finished.game] : games.slice(0, games.indexOf(finished.game) + 1)
    sequence = { ...sequence, pupils: withGameDone(sequence.pupils, finished.name, done) }
  }
  return [sequence, ...all.filter((each) => each !== known)].slice(0, MAX_SEQUENCES)
}

/** A pupil who gave a name gets their progress back when they next finish a game under it. */
export function withNewPupil(sequence: Sequence): Sequence {
  return { ...sequence, pupils: [NOBODY, ...sequence.pupils.filter(({ name }) => name !== '')] }
}
