import type { IsoDate } from '@lexicade/engine-core/calendar'
import { createRandom, seedRandom } from '@lexicade/engine-core/random'
import type { Dictionary } from '@lexicade/word-data/dictionary'
import { lettersOf, type Tile } from './board.ts'
import { openingOf } from './daily/opening.ts'
import { twistOf, twistOn } from './daily/twists.ts'
import { EMPTY_SLOTS, refill } from './refill.ts'
import { EDITION, MAX_HINTS, type RoundState, type Mode, type Start } from './round-state.ts'
import { findWords } from './search.ts'
import { chooseBonusWord } from './suggestions.ts'

export function dealStart(dictionary: Dictionary, mode: Mode, seed: string): Start {
  const random = createRandom(seedRandom(seed))
  const { board } = refill(dictionary, random, EMPTY_SLOTS, 0)
  return { mode, letters: lettersOf(board), random: random.state(), edition: EDITION }
}

/** The same start gives the same id, so a link that is opened twice resumes its game. */
function idOf({ mode, letters, random }: Start): string {
  const hash = seedRandom([letters, ...random].join()).slice(0, 2)
  return [mode, ...hash.map((word) => (word >>> 0).toString(36))].join('-')
}

export function startRound(dictionary: Dictionary, start: Start): RoundState {
  const random = createRandom(start.random)
  const commonWords = findWords(dictionary, start.letters, 'common')
  const bonusWord = chooseBonusWord(dictionary, random, commonWords)
  const twist = twistOf(start)
  const kinds = twist && openingOf(twist, commonWords)
  return {
    id: idOf(start),
    start,
    board: Array.from(start.letters, (letter, id): Tile => ({
      id,
      letter,
      kind: kinds?.[id] ?? 'plain',
    })),
    random: random.state(),
    score: 0,
    moves: 0,
    eaten: 0,
    heat: 0,
    hintsLeft: MAX_HINTS,
    hintsUsed: 0,
    bonusWord,
    played: [],
    missed: [],
  }
}

export const FIRST_DAILY: IsoDate = '2026-12-01'

/** From this date, which must not move once it has come, dailies have twists, medals and the second edition. */
export const FIRST_TWIST_DAILY: IsoDate = '2027-01-02'

export const editionOn = (date: IsoDate): Pick<Start, 'edition' | 'twist'> =>
  date < FIRST_TWIST_DAILY ? {} : { edition: EDITION, twist: twistOn(date) }

/** `dictionary` is that of the date's edition. Checksum tests pin it, with these boards and the rules. */
export function dealDaily(dictionary: Dictionary, date: IsoDate): Start {
  const { mode, letters, random } = dealStart(dictionary, 'daily', `daily-v1:${date}`)
  return { mode, letters, random, ...editionOn(date) }
}

export function startDaily(dictionary: Dictionary, date: IsoDate): RoundState {
  return { ...startRound(dictionary, dealDaily(dictionary, date)), date }
}
