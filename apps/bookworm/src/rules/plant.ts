import type { Random } from '@lexicade/engine-core/random'
import { cellAt, CELLS, columnOf, neighboursOf, rowOf, type Path } from './board.ts'
import { highest } from './highest.ts'
import type { Slot } from './refill.ts'
import { pathsOf } from './selection.ts'

/** Places tried for a word. The one that changes the fewest tiles is taken. */
const TRIES = 8
/** Chains of tiles that turn over along with the word's own, so that its place is not given away. */
const DECOYS = 2

const isStraight = (from: number, to: number): boolean =>
  rowOf(from) === rowOf(to) || columnOf(from) === columnOf(to)

/** Whether a diagonal step would pass between two tiles of the path, which is hard to read. */
const cutsThrough = (path: Path, from: number, to: number): boolean =>
  !isStraight(from, to) &&
  path.includes(cellAt(rowOf(from), columnOf(to))) &&
  path.includes(cellAt(rowOf(to), columnOf(from)))

/** A chain of `length` cells that leans towards straight steps, and cells that `fit` their place in it. */
function wander(
  random: Random,
  length: number,
  fit: (cell: number, place: number) => boolean = () => false,
): Path {
  const path: number[] = []
  while (path.length < length) {
    const last = path.at(-1)
    const free =
      last === undefined
        ? CELLS
        : neighboursOf(last).filter(
            (cell) => !path.includes(cell) && !cutsThrough(path, last, cell),
          )
    const next = highest(free, (cell) => [
      Number(fit(cell, path.length)) + Number(isStraight(last ?? cell, cell)) / 3 + random.float(),
    ])
    if (next === undefined) path.length = 0
    else path.push(next)
  }
  return path
}

/**
 * Makes sure that a chain of slots spells `tiles`. If none does yet, one is given those letters, and
 * decoy chains lose theirs, for the refill to draw. Tiles keep their ids and kinds, so they turn over.
 */
export function plant(
  random: Random,
  slots: readonly Slot[],
  tiles: string,
): { slots: readonly Slot[]; path: Path } {
  const [standing] = pathsOf(slots, tiles)
  if (standing) return { slots, path: standing }

  const fit = (cell: number, place: number): boolean => slots[cell]?.letter === tiles[place]
  const places = Array.from({ length: TRIES }, () => wander(random, tiles.length, fit))
  const path = highest(places, (place) => [place.filter(fit).length]) as Path
  const decoys = Array.from({ length: DECOYS }, () => wander(random, tiles.length)).flat()
  const planted = slots.map((slot, cell): Slot => {
    if (path.includes(cell)) return { ...slot, letter: tiles[path.indexOf(cell)] }
    return decoys.includes(cell) ? { ...slot, letter: undefined } : slot
  })
  return { slots: planted, path }
}
