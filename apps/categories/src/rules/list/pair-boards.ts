import { MAX_MEANING_LENGTH } from '@lexicade/classroom/fit/groups'
import type { Random } from '@lexicade/engine-core/random'
import { findDistractors } from '@lexicade/word-data/distractors'
import { sensesOf } from '@lexicade/word-data/forms'
import type { Entry, WordList } from '@lexicade/word-data/word-list'
import type { Board, Clue } from './board.ts'
import { soundKey } from './sound-key.ts'

/** The most characters that a term and a meaning may have, for each number of rows. */
const ROOM = [
  { rows: 6, term: 24, meaning: 36 },
  { rows: 5, term: 30, meaning: 64 },
  { rows: 4, term: 40, meaning: 96 },
  { rows: 3, term: 60, meaning: 150 },
]
const MAX_PAIRS = 6
const MAX_PAIRS_WITH_PICTURES = 5
const MIN_PAIRS = 2
/** A board with fewer words to ask is filled up to this from the rest of the list. */
const FILLED_PAIRS = 4
/** How many entries are tried for one board, which keeps a long list quick. */
const MAX_TRIES = 40

/** A board that begins with the first of `due`. Those in `met` have been asked before. */
export type PairDealer = (due: readonly number[], met: ReadonlySet<number>, random: Random) => Board

/** A picture, if there is one. A word that returns is asked by its meaning instead. */
function clueFor({ meaning, picture }: Entry, isMet: boolean): Clue {
  const hasMeaning = meaning !== undefined && meaning.length <= MAX_MEANING_LENGTH
  if (picture && !(isMet && hasMeaning)) return 'picture'
  return hasMeaning ? 'meaning' : 'sound'
}

function rowsFor({ term, meaning = '' }: Entry, clue: Clue): number {
  const length = clue === 'meaning' ? meaning.length : 0
  const room = ROOM.find((each) => term.length <= each.term && length <= each.meaning)
  return Math.min(room?.rows ?? MIN_PAIRS, clue === 'picture' ? MAX_PAIRS_WITH_PICTURES : MAX_PAIRS)
}

/** Whether one entry's term could join another's clue. A word that is listed twice has both clues. */
function findClashes(list: WordList): (item: number, other: number) => boolean {
  const { clash } = findDistractors(list)
  const byTerm = new Map<string, Set<string>>()
  const profiles = list.entries.map(({ term, meaning, picture }) => {
    const clues = [...sensesOf(meaning), ...(picture ? [`picture:${picture}`] : [])]
    const listed = byTerm.get(term.toLowerCase()) ?? new Set()
    for (const clue of clues) listed.add(clue)
    byTerm.set(term.toLowerCase(), listed)
    return { clues, listed }
  })
  const joins = (item: number, other: number): boolean =>
    profiles[other]?.clues.some((clue) => profiles[item]?.listed.has(clue)) ?? false
  return (item, other) => clash(item, other) || joins(item, other) || joins(other, item)
}

export function createPairDealer(list: WordList, usable: readonly number[]): PairDealer {
  const clash = findClashes(list)
  const entryOf = (item: number): Entry => list.entries[item] as Entry
  const sounds = list.entries.map(({ term }) => soundKey(term, list.lang))

  return (due, met, random) => {
    const clueOf = (item: number): Clue => clueFor(entryOf(item), met.has(item))
    const items: number[] = []
    let rows = MAX_PAIRS

    function addFrom(candidates: readonly number[], wanted: () => number): void {
      for (const item of candidates.slice(0, MAX_TRIES)) {
        if (items.length >= Math.min(rows, wanted())) return
        const room = rowsFor(entryOf(item), clueOf(item))
        if (room <= items.length || items.some((other) => clash(item, other))) continue
        items.push(item)
        rows = Math.min(rows, room)
      }
    }

    // Seven words make boards of four and three, not of six and one.
    addFrom(due, () => Math.ceil(due.length / Math.ceil(due.length / rows)))
    const start = random.int(0, usable.length - 1)
    addFrom([...usable.slice(start), ...usable.slice(0, start)], () => FILLED_PAIRS)

    const pairs = items.map((item) => {
      const clue = clueOf(item)
      const soundsAlike = items.some((other) => other !== item && sounds[other] === sounds[item])
      return { item, clue: clue === 'sound' && soundsAlike ? ('glimpse' as const) : clue }
    })
    return { kind: 'pairs', pairs }
  }
}
