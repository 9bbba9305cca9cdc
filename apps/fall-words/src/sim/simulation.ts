import { Body } from 'cannon-es'
import { balloonsOf, lift, takeBalloon, type Balloon } from './balloons.ts'
import { reportCollisions } from './collisions.ts'
import type { Drop } from './drops.ts'
import type { LevelElement } from './elements.ts'
import type { Fact } from './facts.ts'
import { createFields } from './fields.ts'
import { createLetter, createWeld, followWeld, isBlocked, type Letter } from './letter.ts'
import { layOutLine, type Line } from './line.ts'
import type { Piece } from './pieces.ts'
import { TICKS_TO_SLEEP, type PlanarBody } from './planar/planar-body.ts'
import { addStroke, buildScene } from './scene.ts'
import { LOST_DEPTH, STAGE, TICKS_PER_SECOND } from './stage.ts'
import { createCollector, starsOf, type Star } from './stars.ts'
import type { Pen, Stroke } from './stroke.ts'
import { createCircuit, type Circuit } from './switches.ts'
import { ruleFor, type WordRule } from './word-rules.ts'

/** One attempt at a level. Its lists and poses are live: read them each frame. */
export interface Simulation extends Pick<Circuit, 'switches' | 'gates' | 'isOn'> {
  /** Ticks since the attempt began. */
  readonly now: number
  /** Every letter dropped so far, in order. A pose is that of the centre of mass. */
  readonly letters: readonly Readonly<Pick<Letter, 'char' | 'scale' | 'state' | 'pose' | 'weld'>>[]
  /** The level's own: the player's stroke is not among them. */
  readonly pieces: readonly Piece[]
  readonly stars: readonly Readonly<Star>[]
  readonly balloons: readonly Readonly<Balloon>[]
  /** The input so far. Playing it again gives the same attempt, bit for bit. */
  readonly drops: readonly Drop[]
  /** Whether the last drop has yet to settle or time out. */
  readonly isBusy: boolean
  /** Too many pieces overlap to be simulated, so nothing moves any more. */
  readonly isOverloaded: boolean
  /** Releases a line now. Counting ink and checking given letters are left to the rules. */
  drop(line: Line, stroke?: Stroke): void
  /** Moves on by one tick. The list that it returns is reused by the next call. */
  tick(): readonly Fact[]
}

export interface SimulatedLevel {
  elements: readonly LevelElement[]
  words?: readonly WordRule[]
  pen?: Pen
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
  const { bodies } = world
  const stars = starsOf(level.elements)
  const balloons = balloonsOf(level.elements)
  const circuit = createCircuit(level.elements, world)
  const hasSwitches = circuit.switches.length > 0
  const applyFields = createFields(level.elements, circuit.isOn)
  const periods = level.elements.map((element) => ('period' in element ? element.period : 0))
  const cycleTicks = Math.max(0, ...periods) * TICKS_PER_SECOND
  const letters: Letter[] = []
  const drops: Drop[] = []
  const facts: Fact[] = []
  const collectStars = createCollector(stars, letters, facts)
  /** The loose letters and pieces that are still on the stage. */
  let { parts } = scene
  let now = startTick
  let ticksAtRest = 0
  let isOverloaded = false
  let deadline: number | undefined

  function releaseLetters(): void {
    for (const letter of letters) {
      if (letter.state !== 'waiting' || isBlocked(letter, letters)) continue
      const released = letter.weld ?? [letter]
      for (const each of released) each.state = 'loose'
      parts = [...parts, ...released]
      world.add(letter.body)
    }
  }

  function followLetters(): void {
    for (const letter of letters) {
      if (letter.state !== 'loose') continue
      if (letter.weld) followWeld(letter)
      if (level.hasInertStars && letter.body.sleepState !== Body.SLEEPING) letter.body.placeHulls()
      collectStars(letter, now)
      const balloon = balloons.length > 0 && takeBalloon(balloons, letter)
      if (!balloon) continue
      const element = level.elements.indexOf(balloon.element)
      facts.push({ type: 'balloon', element, letter: letters.indexOf(letter) })
    }
  }

  function remove(body: PlanarBody): void {
    world.remove(body)
    parts = parts.filter((part) => part.body !== body)
    for (const letter of letters) if (letter.body === body) letter.state = 'gone'
  }

  /** At the time limit. A letter left moving could win later, after a replay has stopped. */
  function clearMovingLetters(): void {
    for (const { body } of letters) if (isActive(body)) remove(body)
    world.wakeAll()
  }

  function removeLostBodies(): void {
    for (let at = bodies.length - 1; at >= 0; at--) {
      const body = bodies[at] as PlanarBody
      if (body.bounds.top > STAGE.bottom - LOST_DEPTH || body.mass === 0) continue
      if (!scene.bridges.has(body)) remove(body)
    }
    for (const { letter } of balloons) {
      if (letter?.state !== 'loose') continue
      if (letter.body.pose.y > STAGE.top + LOST_DEPTH) remove(letter.body)
    }
  }

  /** A swinging bridge alone does not keep the attempt from settling. */
  function isInPlay(body: PlanarBody): boolean {
    return isActive(body) && !scene.bridges.has(body)
  }

  function step(): void {
    releaseLetters()
    for (const apply of scene.forces) apply()
    applyFields?.(parts)
    balloons.forEach(lift)
    isOverloaded = !world.step()
    if (isOverloaded) return
    reportCollisions(scene, facts)
    followLetters()
    if (hasSwitches) circuit.update(parts, now, facts)
    removeLostBodies()
  }

  function reportEnd(): void {
    if (deadline === undefined) return
    ticksAtRest = bodies.some(isInPlay) || circuit.isCountingDown(now) ? 0 : ticksAtRest + 1
    // A moving part may yet sweep up a resting letter, so the rest must last a whole cycle.
    const settled = ticksAtRest > cycleTicks || (letters.every(isGone) && !hasSwitches)
    if (!settled && now < deadline) return
    if (!settled) clearMovingLetters()
    facts.push({ type: settled ? 'settled' : 'timed-out' })
    deadline = undefined
  }

  for (const move of scene.movers) move(now)
  // A piece may hold a switch down from the start.
  circuit.update(parts, now, [])
  return {
    letters,
    pieces: scene.pieces,
    stars,
    balloons,
    switches: circuit.switches,
    gates: circuit.gates,
    isOn: circuit.isOn,
    drops,
    get now() {
      return now
    },
    get isBusy() {
      return deadline !== undefined && !isOverloaded
    },
    get isOverloaded() {
      return isOverloaded
    },
    drop(line, stroke) {
      const hanging = layOutLine(line)
      if (hanging.length === 0) return
      if (level.pen && stroke && drops.length === 0) addStroke(scene, level.pen, stroke)
      const { welded } = ruleFor(level, drops.length)
      letters.push(...(welded ? createWeld(hanging) : hanging.map(createLetter)))
      drops.push({ tick: now, line, ...(stroke && { stroke }) })
      deadline = now + TIME_LIMIT_TICKS
    },
    tick() {
      if (facts.length > 0) facts.length = 0
      if (letters.length > 0 && !isOverloaded) step()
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
