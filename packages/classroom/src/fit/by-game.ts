import { isWordList, type Material } from '@lexicade/word-data/material'
import type { WordList } from '@lexicade/word-data/word-list'
import { fitFallingLetters } from './falling-letters.ts'
import type { Fit } from './fit.ts'
import { fitGroups } from './groups.ts'
import { fitLetterGrid } from './letter-grid.ts'

/** By the id of a game's site. The first plays everything, written questions included. */
const FITS: Readonly<Record<string, ((list: WordList) => Fit) | undefined>> = {
  wordwalk: undefined,
  categories: fitGroups,
  bookworm: fitLetterGrid,
  'fall-words': fitFallingLetters,
}

export const MATERIAL_GAMES = Object.keys(FITS)

export interface Shortfall {
  /** Why the game cannot play the material at all. */
  problem?: string
  /** A sentence for each entry that it cannot use. */
  leftOut: string[]
}

export function findShortfall(game: string, material: Material): Shortfall {
  const fit = FITS[game]
  if (!fit) return { leftOut: [] }
  if (!isWordList(material)) return { problem: 'This game plays word lists only.', leftOut: [] }
  const { problem, leftOut } = fit(material)
  if (problem) return { problem, leftOut: [] }
  return {
    leftOut: leftOut.map(({ item, reason }) => `“${material.entries[item]?.term}” ${reason}.`),
  }
}
