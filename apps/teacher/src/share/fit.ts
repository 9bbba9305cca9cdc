import { fitFallingLetters } from '@lexicade/classroom/fit/falling-letters'
import type { Fit } from '@lexicade/classroom/fit/fit'
import { fitGroups } from '@lexicade/classroom/fit/groups'
import { fitLetterGrid } from '@lexicade/classroom/fit/letter-grid'
import { isWordList, type Material } from '@lexicade/word-data/material'
import type { WordList } from '@lexicade/word-data/word-list'
import type { GameId } from '../games/links.ts'

/** WordWalk plays everything. */
const FITS: Partial<Record<GameId, (list: WordList) => Fit>> = {
  categories: fitGroups,
  bookworm: fitLetterGrid,
  'fall-words': fitFallingLetters,
}

export interface Shortfall {
  /** Why the game cannot play the material at all. */
  problem?: string
  /** A sentence for each entry that it cannot use. */
  leftOut: string[]
}

export function findShortfall(game: GameId, material: Material): Shortfall {
  const fit = FITS[game]
  if (!fit) return { leftOut: [] }
  if (!isWordList(material)) return { problem: 'This game plays word lists only.', leftOut: [] }
  const { problem, leftOut } = fit(material)
  if (problem) return { problem, leftOut: [] }
  return {
    leftOut: leftOut.map(({ item, reason }) => `“${material.entries[item]?.term}” ${reason}.`),
  }
}
