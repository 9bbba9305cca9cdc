import type { Dictionary } from '@lexicade/word-data/dictionary'
import type { Shelf } from '../shelf.ts'
import type { GameSession, Speller } from '../speller.ts'

/** What the HUD reads and drives. Each component picks the parts that it needs. */
export interface Play {
  dictionary: Dictionary
  shelf: Shelf
  session: GameSession
  speller: Speller
}
