import { star } from '../../src/sim/element-kit.ts'
import type { ElementOf } from '../../src/sim/elements.ts'
import { distance } from '../../src/view/points.ts'
import { rivalsWith, type Rack } from './racks.ts'
import type { Point } from './trace.ts'
import { clearanceAt, pathsOf, type Workbench } from './workbench.ts'

const STARS = 3
const FEWEST_RIVALS = 2
/** A letter whose middle comes this near a star surely touches it. */
const REACH = 0.5
const STAR_GAP = 1.6
/** Stars in one column would say little about the order of their letters. */
const LEAST_SPREAD = 2.4
const HIGHEST_PLAIN_STAR = 6.4

const tenths = ({ x, y }: Point): Point => ({
  x: Math.round(x * 10) / 10,
  y: Math.round(y * 10) / 10,
})

const isSpreadOut = (points: Point[]): boolean =>
  points.some((a) => points.some((b) => a.x - b.x > LEAST_SPREAD))

/**
 * Puts lettered stars where their letters pass, whether the word hangs in its place or a step to
 * either side. Returns nothing if a letter sticks near the top, if there is no room for three stars,
 * or if they would leave no rival words.
 */
export function placeStars(
  bench: Workbench,
  rack: Rack,
  spells: boolean,
): ElementOf<'star'>[] | undefined {
  const { line, random, goals } = bench
  const runAt = (step: number): Point[][] =>
    pathsOf({ ...bench, line: { ...line, offset: line.offset + step } })
  const exact = runAt(0)
  if (exact.some((path) => path.every(({ y }) => y > HIGHEST_PLAIN_STAR))) return undefined
  const runs = [exact, runAt(-1), runAt(1)]
  const clearance = clearanceAt(bench.elements)
  const stars: ElementOf<'star'>[] = []
  const others = bench.elements.filter(({ kind }) => kind === 'balloon' || kind === 'switch')
  const places = [...line.text].map((_, letter) => letter)
  let { named } = bench

  /** When a letter first reaches a point, in each run; -1 if it never does. */
  const arrivals = (letter: number, point: Point): number[] =>
    runs.map((paths) => paths[letter]?.findIndex((each) => distance(each, point) < REACH) ?? -1)

  function spotsFor(letter: number): Point[] {
    const isWanted = goals.get(letter) ?? (({ y }: Point) => y < HIGHEST_PLAIN_STAR)
    return (exact[letter] ?? [])
      .map(tenths)
      .filter((point, at, all) => at === 0 || distance(point, all[at - 1] ?? point) > 0)
      .filter(({ x, y }) => Math.abs(x) < 4.3 && y > 0.85 && y < (bench.rule.welded ? 7 : 9))
      .filter((point) => isWanted(point) && clearance(point) > 0.36)
      .filter((point) => [...stars, ...others].every((each) => distance(each, point) > STAR_GAP))
      .filter((point) => stars.length < STARS - 1 || isSpreadOut([...stars, point]))
      .filter((point) => !arrivals(letter, point).includes(-1))
  }

  /** The letter and the next to come, if that one is clearly later in every run. */
  function spellingAt(letter: number, point: Point): string | undefined {
    const times = arrivals(letter, point)
    const next = places.find((other) =>
      arrivals(other, point).every((time, run) => time > (times[run] ?? 0) + 3),
    )
    return next === undefined || point.y < 2.2
      ? undefined
      : line.text.charAt(letter) + line.text.charAt(next)
  }

  function add(letter: number, isSpelled: boolean): boolean {
    const char = line.text.charAt(letter)
    if (stars.some(({ only, spell }) => (spell ?? only)?.includes(char))) return false
    const spots = spotsFor(letter).filter((point) => !isSpelled || spellingAt(letter, point))
    // A loose letter's star lies at the end of its way, and a welded one's anywhere along it.
    const spot = bench.rule.welded ? random.shuffle(spots)[0] : spots.at(-1)
    const letters = spot && (isSpelled ? spellingAt(letter, spot) : char)
    if (!spot || !letters || rivalsWith(rack, named + letters).length < FEWEST_RIVALS) return false
    named += letters
    stars.push(
      star(spot.x, spot.y, isSpelled ? { spell: letters } : { only: char }) as ElementOf<'star'>,
    )
    return true
  }

  if (![...goals.keys()].every((letter) => add(letter, false))) return undefined
  if (spells && !random.shuffle(places).some((letter) => add(letter, true))) return undefined
  for (const letter of random.shuffle(places)) if (stars.length < STARS) add(letter, false)
  bench.named = named
  return stars.length === STARS ? stars : undefined
}
