import { toFalling } from '@lexicade/classroom/fit/falling-letters'
import { createRandom, seedRandom, type Random } from '@lexicade/engine-core/random'
import type { LevelElement } from '../../sim/elements.ts'
import { MIN_DETAILED_SCALE } from '../../sim/hulls.ts'
import { countLetters, maxOffset, widthOf, type Line } from '../../sim/line.ts'
import { piecesOf } from '../../sim/pieces.ts'
import type { SimulatedLevel } from '../../sim/simulation.ts'
import { GRID_STEP, STAGE, TICKS_PER_SECOND } from '../../sim/stage.ts'
import type { Level } from '../level.ts'
import { MACHINES, mirror, plainRamp, type Machine } from './machines.ts'
import { chooseStars, possibleStars, STAR_COUNT, starsReached } from './star-places.ts'

/** A wider word is set in smaller letters, which leaves room to aim it. */
const MAX_WORD_WIDTH = 6
/** A word moves by this many grid steps at a time, so that a few proofs cover a wide band. */
export const STRIDE = 3
/** The places that are proven to win, in strides from the middle one. */
const BAND = [-1, 1, 0]
/** Each body costs time to simulate, so a long word's stars come earlier in its fall. */
const MAX_BODY_TICKS = 1900
const MAX_PROOF_TICKS = 2.6 * TICKS_PER_SECOND
/** What a piece of the machine, or a letter with a simple shape, costs against a full letter. */
const SIMPLE_BODY_COST = 0.4
const GRACE_TICKS = 0.75 * TICKS_PER_SECOND

export interface WordStage {
  level: Level & SimulatedLevel
  /** The word where it first hangs, from where it cannot win. */
  start: Line
  /** The word in the middle of the band from which it wins. */
  aimed: Line
  /** The offset of the place furthest to the right. */
  lastOffset: number
  /** How long a fall may take to collect the stars. */
  maxTicks: number
}

const countStars = ({ level }: WordStage): number =>
  level.elements.filter(({ kind }) => kind === 'star').length

function proofTicks({ text, scale = 1 }: Line, elements: readonly LevelElement[]): number {
  const letters = countLetters(text) * (scale < MIN_DETAILED_SCALE ? SIMPLE_BODY_COST : 1)
  const bodies = letters + SIMPLE_BODY_COST * elements.flatMap(piecesOf).length
  return Math.round(Math.min(MAX_PROOF_TICKS, MAX_BODY_TICKS / bodies))
}

function build(text: string, machine: Machine, random: Random): WordStage {
  const scale = Math.min(1, MAX_WORD_WIDTH / widthOf(text))
  const [width, letters] = [widthOf(text, scale), countLetters(text)]
  const lastOffset = STRIDE * Math.floor(maxOffset(text, scale) / STRIDE)
  const inset = STRIDE * (1 + random.int(0, Number(width < MAX_WORD_WIDTH / 2)))
  const isMirrored = random.int(0, 1) === 1
  const aimed = { text, scale, offset: isMirrored ? lastOffset - inset : inset }
  const start = { text, scale, offset: isMirrored ? 0 : lastOffset }
  const centre = STAGE.left + aimed.offset * GRID_STEP + width / 2
  const middle = isMirrored ? -centre : centre
  const parts = machine({ left: middle - width / 2, middle, right: middle + width / 2 }, random)
  const elements = isMirrored ? parts.map(mirror) : parts

  const ticks = proofTicks(aimed, elements)
  const maxTicks = ticks + GRACE_TICKS
  let route = possibleStars(elements)
  for (const place of BAND) {
    const line = { ...aimed, offset: aimed.offset + place * STRIDE }
    route = starsReached(elements, route, line, ticks)
  }
  const unaimed = starsReached(elements, route, start, maxTicks)
  const needsAim = route.filter((star) => !unaimed.includes(star))
  const level = {
    id: 'word',
    name: '',
    hint: '',
    ink: letters,
    par: letters,
    start: start.offset,
    hasInertStars: true,
    elements: [...elements, ...chooseStars(route, needsAim)],
  }
  return { level, start, aimed, lastOffset, maxTicks }
}

/** Makes and proves a stage for a word that can fall. Consecutive turns get different machines. */
export function makeWordStage(word: string, turn: number): WordStage {
  const text = toFalling(word)
  const random = createRandom(seedRandom(`${text} ${turn}`))
  const stage = build(text, MACHINES[turn % MACHINES.length] as Machine, random)
  return countStars(stage) >= STAR_COUNT - 1 ? stage : build(text, plainRamp, random)
}
