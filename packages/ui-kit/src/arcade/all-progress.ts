import { InputError } from '@lexicade/engine-core/input-error'
import { encodeLink } from '@lexicade/engine-core/link'
import { deliver, exportGames, gamesIn } from '@lexicade/engine-core/origin-progress'
import { listStoredGames, type GamesProgress } from '@lexicade/engine-core/origin-progress'
import { MAX_PROGRESS_BYTES, parseProgress, progressLink } from '@lexicade/engine-core/transfer'
import type { Progress } from '@lexicade/engine-core/transfer'
import { isOnThisOrigin, type Directory } from './directory.ts'

/** Mail and chat programs cut longer links. */
const MAX_LINK_LENGTH = 16_000
const MAX_NAMED_GAMES = 8

/** Denied storage holds no other game. */
function fromStorage<T>(read: (storage: Storage) => T, otherwise: T): T {
  try {
    return read(localStorage)
  } catch {
    return otherwise
  }
}

/** The progress of every game on this origin, but for `exceptApp`. */
export const readGames = (exceptApp?: string): GamesProgress =>
  fromStorage((storage) => exportGames(storage, exceptApp), {})

/** Their titles, joined by commas and "and". */
export function nameGames(ids: readonly string[], directory: Directory | undefined): string {
  const titleOf = (id: string): string =>
    directory?.games.find((game) => game.id === id)?.title ?? id.slice(0, 40)
  return new Intl.ListFormat('en-GB').format(ids.slice(0, MAX_NAMED_GAMES).map(titleOf))
}

export async function readProgressFile(file: File, maxBytes: number): Promise<Progress> {
  if (file.size > maxBytes) {
    throw new InputError(`This file is past the limit of ${maxBytes / 1e6} MB.`)
  }
  return parseProgress(await file.text())
}

/** `undefined` if there is too much for a link. */
export async function progressFragment(progress: Progress): Promise<string | undefined> {
  if (new Blob([JSON.stringify(progress)]).size > MAX_PROGRESS_BYTES) return undefined
  const fragment = await encodeLink(progressLink, progress)
  return fragment.length > MAX_LINK_LENGTH ? undefined : fragment
}

/** The game whose page this is, which merges its own saves at once. */
interface OwnGame {
  id: string
  merge(saves: Progress['saves']): void
}

/**
 * Adds each game's part of a file or link, and gives a line that says so. Bad input is an `InputError`
 * that changes nothing, and so is a file of games that are not here.
 */
export function addGames(
  progress: Progress,
  directory: Directory | undefined,
  own?: OwnGame,
): string {
  const games = gamesIn(progress)
  const listed = directory?.games.filter(({ url }) => isOnThisOrigin(url)).map(({ id }) => id)
  const here = [own?.id, ...(listed ?? []), ...fromStorage(listStoredGames, [])]
  const added = Object.keys(games).filter((id) => here.includes(id))
  const leftOut = nameGames(
    Object.keys(games).filter((id) => !here.includes(id)),
    directory,
  )
  if (added.length === 0) {
    throw new InputError(
      leftOut
        ? `This progress belongs to another game (${leftOut}), which is not on this site.`
        : 'This holds no game’s progress. A teacher’s backup opens on the teachers’ page.',
    )
  }

  const ownSaves = Object.entries((own && games[own.id]) ?? {})
  // A save may come in several copies, if the other device had yet to merge them itself.
  const copies = Math.max(0, ...ownSaves.map(([, each]) => each.length))
  for (let at = 0; at < copies; at++) {
    const layer = ownSaves.flatMap(([name, each]) => (at < each.length ? [[name, each[at]]] : []))
    own?.merge(Object.fromEntries(layer))
  }
  for (const id of added.filter((each) => each !== own?.id)) {
    try {
      deliver(localStorage, id, games[id] ?? {})
    } catch (cause) {
      const problem = `This browser could not store the progress in ${nameGames([id], directory)}.`
      throw new InputError(`${problem} Keep the file or link.`, { cause })
    }
  }
  const isOwnAlone = added.every((id) => id === own?.id)
  const line = isOwnAlone ? 'Progress added' : `Progress added to ${nameGames(added, directory)}`
  return leftOut ? `${line}. Left out, as not on this site: ${leftOut}.` : line
}
