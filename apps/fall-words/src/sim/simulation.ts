import { Body } from 'cannon-es'
import { reportCollisions } from './collisions.ts'
import type { Drop } from './drops.ts'
import type { LevelElement } from './elements.ts'
import type { Fact } from './facts.ts'
import { createLetter, isBlocked, touchesStar, type Letter } from './letter.ts'
import { layOutLine, type Line } from './line.ts'
import type { Piece } from './pieces.ts'
import { TICKS_TO_SLEEP, type PlanarBody } from './planar/planar-body.ts'
import type { Pose } from './rotation.ts'
import { buildScene } from './scene.ts'
import { LOST_DEPTH, STAGE, TICK_SECONDS, TICKS_PER_SECOND } from './stage.ts'

/** One attempt at a level. Its lists and poses are live: read them each frame. */
export interface Simulation {
  /** Ticks since the attempt began. */
  readonly now: number
  /** Every letter dropped so far, in order. A pose is that of the centre of mass. */
  readonly letters: readonly Readonly<
    Pick<Letter, 'char' | 'scale' | 'state'> & { pose: Readonly<Pose> }
  >[]
  readonly pieces: readonly Piece[]
  readonly stars: readonly Readonly<{ x: number; y: number; collected: boolean }>[]
  /** The input so far. Playing it again gives the same attempt, bit for bit. */
  readonly drops: readonly Drop[]
  /** Whether the last drop has yet to settle or time out. */
  readonly isBusy: boolean
  /** Releases a line now. Counting ink is left to the rules. */
  drop(line: Line): void
  /** Moves on by one tick. The list that it returns is reused by the next call. */
  tick(): readonly Fact[]
}

export interface SimulatedLevel {
  elements: readonly LevelElement[]
  /**
   * Testing a nearby star tightens a letter's bounds, which can change when a sleeping piece wakes.
   * Released levels rely on that. With this, the letters move the same wherever the stars are.
   */
  hasInertStars?: boolean
}

const TIME_LIMIT_TICKS = 12 * TICKS_PER_SECOND

/**
 * Until the first drop only sliders and spinners move, and their place depends on the tick alone.
 * So an attempt can begin at any `startTick`, and waiting changes nothing else.
 */
export function createSimulation(level: SimulatedLevel, startTick = 0): Simulation {
  const scene = buildScene(level.elements)
  const { world } = scene
  const bodies = world.bodies as PlanarBody[]
  const stars = level.elements
    .filter(({ kind }) => kind === 'star')
    .map(({ x, y }) => ({ x, y, collected: false }))
  const periods = level.elements.map((element) => ('period' in element ? element.period : 0))
  const cycleTicks = Math.max(0, ...periods) * TICKS_PER_SECOND
  const letters: Letter[] = []
  const drops: Drop[] = []
  const facts: Fact[] = []
  let now = startTick
  let ticksAtRest = 0
  let deadline: number | undefined

  function releaseLetters(): void {
    for (const letter of letters) {
      if (letter.state !== 'waiting' || isBlocked(letter, letters)) continue
      letter.state = 'loose'
      world.add(letter.body)
    }
  }

  function collectStars(): void {
    for (const letter of letters) {
      if (letter.state !== 'loose' || letter.body.sleepState === Body.SLEEPING) continue
      if (level.hasInertStars) letter.body.placeHulls()
      for (const star of stars) {
        if (star.collected || !touchesStar(letter, star)) continue
        star.collected = true
        facts.push({ type: 'star', star: stars.indexOf(star), letter: letters.indexOf(letter) })
        if (stars.every(({ collected }) => collected)) facts.push({ type: 'won' })
      }
    }
  }

  function remove(body: PlanarBody): void {
    world.removeBody(body)
    for (const letter of letters) if (letter.body === body) letter.state = 'gone'
  }

  /** At the time limit. A letter left moving could win later, after a replay has stopped. */
  function clearMovingLetters(): void {
    for (const { body } of letters) if (isActive(body)) remove(body)
    for (const body of bodies) body.stillTicks = 0
  }

  function removeLostBodies(): void {
    for (let at = bodies.length - 1; at >= 0; at--) {
      const body = bodies[at] as PlanarBody
      if (body.bounds.top > STAGE.bottom - LOST_DEPTH || body.mass === 0) continue
      if (!scene.bridges.has(body)) remove(body)
    }
  }

  /** A swinging bridge alone does not keep the attempt from settling. */
  function isInPlay(body: PlanarBody): boolean {
    return isActive(body) && !scene.bridges.has(body)
  }

  function reportEnd(): void {
    if (deadline === undefined) return
    ticksAtRest = bodies.some(isInPlay) ? 0 : ticksAtRest + 1
    // A moving part may yet sweep up a resting letter, so the rest must last a whole cycle.
    const settled = ticksAtRest > cycleTicks || letters.every(isGone)
    if (!settled && now < deadline) return
    if (!settled) clearMovingLetters()
    facts.push({ type: settled ? 'settled' : 'timed-out' })
    deadline = undefined
  }

  for (const move of scene.movers) move(now)
  return {
    letters,
    pieces: scene.pieces,
    stars,
    drops,
    get now() {
      return now
    },
    get isBusy() {
      return deadline !== undefined
    },
    drop(line) {
      const hanging = layOutLine(line)
      if (hanging.length === 0) return
      letters.push(...hanging.map(createLetter))
      drops.push({ tick: now, line })
      deadline = now + TIME_LIMIT_TICKS
    },
    tick() {
      if (facts.length > 0) facts.length = 0
      if (letters.length > 0) {
        releaseLetters()
        for (const apply of scene.forces) apply()
        world.step(TICK_SECONDS)
        reportCollisions(scene, facts)
        collectStars()
        removeLostBodies()
      }
      now += 1
      for (const move of scene.movers) move(now)
      reportEnd()
      return facts
    },
  }
}

function isGone({ state }: Letter): boolean {
  return state === 'gone'
}

function isActive({ type, stillTicks }: PlanarBody): boolean {
  return type === Body.DYNAMIC && stillTicks < TICKS_TO_SLEEP
}
