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

/** The making of a stage, which can be done a slice at a time. */
export interface StagePlan {
  /** The machine and the word, before any star has its place. */
  readonly draft: WordStage
  /** Simulates one more tick, and says whether the stage is proven. */
  advance(): boolean
  /** Does whatever work is left. */
  finish(): WordStage
}

const countStars = ({ level }: WordStage): number =>
  level.elements.filter(({ kind }) => kind === 'star').length

function proofTicks({ text, scale = 1 }: Line, elements: readonly LevelElement[]): number {
  const letters = countLetters(text) * (scale < MIN_DETAILED_SCALE ? SIMPLE_BODY_COST : 1)
  const bodies = letters + SIMPLE_BODY_COST * elements.flatMap(piecesOf).length
  return Math.round(Math.min(MAX_PROOF_TICKS, MAX_BODY_TICKS / bodies))
}

function layOut(text: string, machine: Machine, random: Random): WordStage {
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
  const level = {
    id: 'word',
    name: '',
    hint: '',
    ink: letters,
    par: letters,
    start: start.offset,
    hasInertStars: true,
    elements,
  }
  return { level, start, aimed, lastOffset, maxTicks: proofTicks(aimed, elements) + GRACE_TICKS }
}

function* addStars(draft: WordStage): Generator<void, WordStage> {
  const { level, start, aimed, maxTicks } = draft
  const { elements } = level
  let route = possibleStars(elements)
  for (const place of BAND) {
    const line = { ...aimed, offset: aimed.offset + place * STRIDE }
    route = yield* starsReached(elements, route, line, maxTicks - GRACE_TICKS)
  }
  const unaimed = yield* starsReached(elements, route, start, maxTicks)
  const needsAim = route.filter((star) => !unaimed.includes(star))
  const stars = chooseStars(route, needsAim)
  return { ...draft, level: { ...level, elements: [...elements, ...stars] } }
}

function* prove(draft: WordStage, random: Random): Generator<void, WordStage> {
  const stage = yield* addStars(draft)
  if (countStars(stage) >= STAR_COUNT - 1) return stage
  return yield* addStars(layOut(draft.start.text, plainRamp, random))
}

/** Plans a stage for a word that can fall. Consecutive turns get different machines. */
export function planWordStage(word: string, turn: number): StagePlan {
  const text = toFalling(word)
  const random = createRandom(seedRandom(`${text} ${turn}`))
  const draft = layOut(text, MACHINES[turn % MACHINES.length] as Machine, random)
  const proof = prove(draft, random)
  let step: IteratorResult<void, WordStage> = { value: undefined }

  function advance(): boolean {
    if (!step.done) step = proof.next()
    return step.done ?? false
  }

  function finish(): WordStage {
    while (!step.done) step = proof.next()
    return step.value
  }

  return { draft, advance, finish }
}
