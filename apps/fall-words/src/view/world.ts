import { createEmitter, type Dispose } from '@lexicade/engine-core/listen'
import { shadeByVertex } from '@lexicade/engine-core/shading'
import { computed, effect, type ReadonlySignal } from '@preact/signals'
import { Group, MathUtils, MeshBasicMaterial, MeshLambertMaterial } from 'three'
import type { Font } from 'three/addons/loaders/FontLoader.js'
import type { Game, Round } from '../game.ts'
import { nextGhost } from '../play/guide.ts'
import type { RoundEvent } from '../play/simulated-round.ts'
import { layOutLine } from '../sim/line.ts'
import { strokePieces } from '../sim/stroke.ts'
import { createDiagramLayers } from './diagram-layers.ts'
import { createFallenLetters } from './fallen-letters.ts'
import { createHangingLine } from './hanging-line.ts'
import { createInkTrails } from './ink-trails.ts'
import { createLetterBatch } from './letter-batch.ts'
import { createLetterShapes } from './letter-shapes.ts'
import { createLights } from './lighting.ts'
import { PALETTE } from './palette.ts'
import { createScenery } from './scenery.ts'
import { createShadows } from './shadows.ts'
import { createStars } from './stars.ts'

/** How far to the side a new level starts, and how quickly it slides into place. */
const SLIDE_UNITS = 2.5
const SLIDE_RATE = 14

/** The models of everything in front of the backdrop. They follow the game, and need no renderer. */
export interface World {
  root: Group
  /** Adds what a first move can do without. Its shaders are most of the scene's. */
  dress(): void
  /** Hears that the pieces have been replaced. */
  onChange(listener: () => void): Dispose
  /** Call it after every tick of the simulation. */
  follow(round: Round): void
  /** Returns whether anything is still moving. */
  draw(seconds: number, hasShadowMaps: boolean): boolean
}

const letterMaterial = (color: string): MeshLambertMaterial =>
  shadeByVertex(new MeshLambertMaterial({ color, vertexColors: true }))

/** Where the stage comes among its neighbours, if it has any. */
function numberOf({ round, list }: Game): number {
  const { route } = round.peek()
  return route.kind === 'level' ? route.number : (list.peek()?.state.peek().turn ?? NaN)
}

export function createWorld(game: Game, font: Font, reducedMotion: ReadonlySignal<boolean>): World {
  const shapeOf = createLetterShapes(font)
  const fallen = createLetterBatch(shapeOf, letterMaterial(PALETTE.ink))
  const plain = createLetterBatch(shapeOf, letterMaterial(PALETTE.ink))
  const selected = createLetterBatch(shapeOf, letterMaterial(PALETTE.selected))
  const faint = new MeshBasicMaterial({ color: PALETTE.ghost, transparent: true, opacity: 0.4 })
  const ghosts = createLetterBatch(shapeOf, shadeByVertex(faint))
  const hangingLine = createHangingLine({ plain, selected }, reducedMotion)
  const drawFallen = createFallenLetters(fallen)
  const scenery = createScenery()
  const stars = createStars()
  const diagram = createDiagramLayers()
  const trails = createInkTrails()
  const shadows = createShadows()
  const lettering = [fallen, plain, selected]
  const sliding = new Group().add(
    ...createLights(),
    ...[scenery, trails, ...lettering].map(({ mesh }) => mesh),
    stars.root,
    diagram.root,
  )
  ghosts.mesh.position.z = -0.05
  const stroke = computed(() => game.round.value.state.value.stroke)
  const changes = createEmitter<void>()
  let lastNumber = NaN

  function react(event: RoundEvent): void {
    const { simulation, level } = game.round.peek()
    const star = event.type === 'star' && simulation.peek().stars[event.star]
    if (star) stars.burst(star)
    const bumper =
      (event.type === 'bump' || event.type === 'switch') && level.elements[event.element]
    if (bumper) scenery.pulse(bumper)
  }

  function drawGhost({ ghost, state }: Round): void {
    const next = nextGhost(ghost.peek(), state.peek())
    const letters = next ? layOutLine(next.line) : []
    ghosts.show(letters.map((letter) => ({ ...letter, angle: 0 })))
  }

  function draw(seconds: number, hasShadowMaps: boolean): boolean {
    const round = game.round.peek()
    const [state, simulation] = [round.state.peek(), round.simulation.peek()]
    const isMotionReduced = reducedMotion.peek()
    const slide = MathUtils.damp(sliding.position.x, 0, SLIDE_RATE, seconds)
    sliding.position.x = isMotionReduced ? 0 : slide
    diagram.draw(game, isMotionReduced ? 0 : seconds)
    drawGhost(round)
    const moves = [
      scenery.draw(simulation.gates, seconds, isMotionReduced),
      drawFallen(simulation.letters, seconds),
      hangingLine.draw(state, seconds, round.hasCaret()),
      stars.draw(simulation.stars, seconds, isMotionReduced),
      trails.draw(seconds, isMotionReduced),
      shadows.draw(seconds, hasShadowMaps),
      simulation.isBusy,
      // A player who is about to drop a line needs to see moving parts at the full rate.
      round.hasMovingParts && state.line.text !== '',
      Math.abs(sliding.position.x) > 0.005,
    ]
    return moves.includes(true)
  }

  function dress(): void {
    for (const caster of [...lettering, scenery]) shadows.addCaster(caster)
    stars.mesh.castShadow = true
    sliding.add(shadows.root, ghosts.mesh)
  }

  game.onEvent(react)
  game.round.subscribe(trails.wipe)
  effect(() => {
    const round = game.round.value
    Object.assign(font.data.glyphs, game.list.value?.outlines.value)
    const { pieces, gates } = round.simulation.value
    const { pen } = round.level
    scenery.show([...pieces, ...(pen ? strokePieces(pen, stroke.value ?? []) : [])])
    scenery.draw(gates, 0, true)
    sliding.position.x += Math.sign(numberOf(game) - lastNumber || 0) * SLIDE_UNITS
    lastNumber = numberOf(game)
    changes.emit()
  })
  return {
    root: new Group().add(hangingLine.root, sliding),
    dress,
    onChange: changes.on,
    follow: ({ simulation }) => trails.follow(simulation.peek()),
    draw,
  }
}
