import { Body } from 'cannon-es'
import type { ElementOf, LevelElement } from './elements.ts'
import type { Fact } from './facts.ts'
import type { Letter, Part } from './letter.ts'
import { admits, spellOn, watchArrivals } from './locks.ts'
import { touchesDisc } from './planar/touching.ts'
import { STAR_RADIUS } from './stage.ts'

export interface Star extends ElementOf<'star'> {
  radius: number
  collected: boolean
  /** A star with a lower `order` has yet to be collected. */
  isWaiting: boolean
  /** The letters of its `spell` that have come so far. */
  readonly spelled: Part[]
}

function updateWaiting(stars: Star[]): Star[] {
  const next = Math.min(...stars.map(({ order, collected }) => (!collected && order) || Infinity))
  for (const star of stars) star.isWaiting = (star.order ?? 0) > next
  return stars
}

export function starsOf(elements: readonly LevelElement[]): Star[] {
  const untouched = { radius: STAR_RADIUS, collected: false, isWaiting: false }
  return updateWaiting(
    elements.flatMap((element) =>
      element.kind === 'star' ? [{ ...untouched, ...element, spelled: [] }] : [],
    ),
  )
}

/** Returns a function that lets a letter collect the stars that it touches and that take it. */
export function createCollector(
  stars: Star[],
  letters: readonly Letter[],
  facts: Fact[],
): (letter: Letter, now: number) => void {
  const arrivalsAt = stars.map(watchArrivals)
  // A star that has just stopped waiting may have a letter asleep on it.
  const hasOrder = stars.some(({ order }) => order)

  function completes(star: Star, letter: Letter, now: number): boolean {
    if (!star.spell) return true
    const arrivals = arrivalsAt[stars.indexOf(star)]?.([letter], now) ?? []
    if (spellOn(star.spell, star.spelled, arrivals))
      facts.push({ type: 'spelt', char: letter.char })
    return star.spelled.length === star.spell.length
  }

  return (letter, now) => {
    if (letter.body.sleepState === Body.SLEEPING && !hasOrder) return
    for (const star of stars) {
      if (star.collected || star.isWaiting || !touchesDisc(letter, star, star.radius)) continue
      if (!admits(star, letter) || !completes(star, letter, now)) continue
      star.collected = true
      updateWaiting(stars)
      facts.push({ type: 'star', star: stars.indexOf(star), letter: letters.indexOf(letter) })
      if (stars.every(({ collected }) => collected)) facts.push({ type: 'won' })
    }
  }
}
