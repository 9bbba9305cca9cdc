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

export function fitMaterial(material: Material, game: string): Fit {
  const fit = FITS[game]
  const items = isWordList(material) ? material.entries : material.questions
  if (!fit) return { usable: [...items.keys()], leftOut: [] }
  if (isWordList(material)) return fit(material)
  return { usable: [], leftOut: [], problem: 'This game plays word lists, not written questions.' }
}
