import type { LEGEND, Power } from '../../content/adventure/page.ts'
import { CELLS, columnOf, neighboursOf, rowOf, type Path } from '../board.ts'
import { NO_LETTER } from './no-letter.ts'
import type { PageTile } from './page-state.ts'

export type Mark = (typeof LEGEND)[keyof typeof LEGEND]

/** Makes a plain tile into a special one. */
export function withMark({ id, letter }: Pick<PageTile, 'id' | 'letter'>, mark: Mark): PageTile {
  switch (mark) {
    case 'plain':
    case 'fire':
    case 'gold':
    case 'emerald':
      return { id, letter, kind: mark }
    case 'lock':
      return { id, letter: NO_LETTER, kind: 'plain', trait: mark, locked: letter }
    case 'stone':
    case 'bookmark':
    case 'gap':
      return { id, letter: NO_LETTER, kind: 'plain', trait: mark }
    default:
      return { id, letter, kind: 'plain', trait: mark }
  }
}

/** What is left once a lock is opened, or ice is thawed. */
export const released = ({ id, letter, locked }: PageTile): PageTile =>
  withMark({ id, letter: locked ?? letter }, 'plain')

const forEachCell = (cellsOf: (cell: number) => Path): ((cell: number) => Path) => {
  const table = CELLS.map(cellsOf)
  return (cell) => table[cell] ?? []
}

/** The four cells that share an edge with a cell. */
export const sidesOf = forEachCell((cell) =>
  neighboursOf(cell).filter(
    (other) => rowOf(other) === rowOf(cell) || columnOf(other) === columnOf(cell),
  ),
)

/** The cells that a power clears from where it stands. */
export const REACH: Readonly<Record<Power, (cell: number) => Path>> = {
  wave: forEachCell((cell) => CELLS.filter((other) => rowOf(other) === rowOf(cell))),
  comet: forEachCell((cell) => CELLS.filter((other) => columnOf(other) === columnOf(cell))),
  cracker: neighboursOf,
}
