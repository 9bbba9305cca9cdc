import { addDays, type IsoDate } from '@lexicade/engine-core/calendar'

/** A word or question that was missed. Each review that it passes moves it up a box. */
export interface ReviewCard {
  item: number
  box: number
  due: IsoDate
}

/** One pupil's cards from one list or lesson. */
export interface Deck {
  pupil: number
  fingerprint: string
  title: string
  /** The material's link. */
  fragment: string
  cards: ReviewCard[]
}

/** The days until a card in each box is due. One that passes the last box is learned. */
const INTERVALS = [1, 3, 7, 14]
const MAX_REVIEW_ITEMS = 6
/** Of JSON. Past it, the decks that changed longest ago go. */
const MAX_DECKS_CHARACTERS = 300_000

export const isSameDeck = (a: Omit<Deck, 'cards'>, b: Omit<Deck, 'cards'>): boolean =>
  a.pupil === b.pupil && a.fingerprint === b.fingerprint

/** A short review: the least known first, and then the longest overdue. */
export function dueItems({ cards }: Deck, today: IsoDate): number[] {
  const due = cards.filter((card) => card.due <= today)
  due.sort((a, b) => a.box - b.box || a.due.localeCompare(b.due))
  return due.slice(0, MAX_REVIEW_ITEMS).map(({ item }) => item)
}

/** Puts the `missed` items in the first box, and moves up those `known` ones that were due. */
export function withReview(
  decks: readonly Deck[],
  source: Omit<Deck, 'cards'>,
  { missed, known }: Record<'missed' | 'known', readonly number[]>,
  today: IsoDate,
): Deck[] {
  function inBox(item: number, box: number): ReviewCard[] {
    const days = INTERVALS[box]
    return days === undefined ? [] : [{ item, box, due: addDays(today, days) }]
  }
  const before = decks.find((deck) => isSameDeck(deck, source))?.cards ?? []
  const kept = before
    .filter(({ item }) => !missed.includes(item))
    .flatMap((card) =>
      known.includes(card.item) && card.due <= today ? inBox(card.item, card.box + 1) : card,
    )
  const cards = [...kept, ...missed.flatMap((item) => inBox(item, 0))]
  const others = decks.filter((deck) => !isSameDeck(deck, source))
  let characters = 0
  return (cards.length > 0 ? [{ ...source, cards }, ...others] : others).filter(
    (deck) => (characters += JSON.stringify(deck).length) <= MAX_DECKS_CHARACTERS,
  )
}
