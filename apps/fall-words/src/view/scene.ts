import { createFixedStep } from '@lexicade/engine-core/fixed-step'
import { createStage } from '@lexicade/engine-core/stage'
import { downloadJson } from '@lexicade/ui-kit/download-json'
import type { SceneOptions } from '@lexicade/ui-kit/game'
import { computed, effect } from '@preact/signals'
import { Group, MathUtils, MeshBasicMaterial, MeshLambertMaterial } from 'three'
import { Font, type FontData } from 'three/addons/loaders/FontLoader.js'
import typefaceUrl from 'typeface:letters'
import type { Game, Round } from '../game.ts'
import { nextGhost } from '../play/guide.ts'
import type { RoundEvent } from '../play/simulated-round.ts'
import { layOutLine } from '../sim/line.ts'
import { TICKS_PER_SECOND } from '../sim/stage.ts'
import { strokePieces } from '../sim/stroke.ts'
import { createBackdrop } from './backdrop.ts'
import { createCamera, frameCamera } from './camera.ts'
import { createDiagramLayers } from './diagram-layers.ts'
import { createFallenLetters } from './fallen-letters.ts'
import { createHangingLine } from './hanging-line.ts'
import { createInkTrails } from './ink-trails.ts'
import { toStagePoint, type Layout } from './layout.ts'
import { createLetterBatch } from './letter-batch.ts'
import { createLetterShapes } from './letter-shapes.ts'
import { createLighting } from './lighting.ts'
import { PALETTE } from './palette.ts'
import { placeOf } from './place-of.ts'
import { createScenery } from './scenery.ts'
import { createStars } from './stars.ts'

/** How far to the side a new level starts, and how quickly it slides into place. */
const SLIDE_UNITS = 2.5
const SLIDE_RATE = 14

/** A frame drops the ticks that do not fit in this, so a heavy level slows down and never freezes. */
const SIMULATION_BUDGET_MS = 50

export interface Scene {
  element: HTMLElement
  /** Where a pointer is, in the stage's units. */
  pointOf(pointer: PointerEvent): { x: number; y: number }
}

const letterMaterial = (color: string): MeshLambertMaterial =>
  new MeshLambertMaterial({ color, vertexColors: true })

/** Where the stage comes among its neighbours, if it has any. */
function numberOf({ round, list }: Game): number {
  const { route } = round.peek()
  return route.kind === 'level' ? route.number : (list.peek()?.state.peek().turn ?? NaN)
}

/** Draws the current round, and advances its simulation from the frames. */
export async function showScene(options: SceneOptions<Game, Layout>): Promise<Scene> {
  const { container, quality, reducedMotion, game, layout } = options
  const font = new Font(await downloadJson<FontData>(typefaceUrl))
  const camera = createCamera()
  const stage = createStage({ container, quality, camera, shadows: true })
  const shapeOf = createLetterShapes(font)
  const lighting = createLighting()
  const fallen = createLetterBatch(shapeOf, letterMaterial(PALETTE.ink))
  const plain = createLetterBatch(shapeOf, letterMaterial(PALETTE.ink))
  const selected = createLetterBatch(shapeOf, letterMaterial(PALETTE.selected))
  const faint = new MeshBasicMaterial({ color: PALETTE.ghost, transparent: true, opacity: 0.4 })
  const ghosts = createLetterBatch(shapeOf, faint)
  const hangingLine = createHangingLine({ plain, selected }, reducedMotion)
  const drawFallen = createFallenLetters(fallen)
  const scenery = createScenery()
  const stars = createStars()
  const diagram = createDiagramLayers()
  const trails = createInkTrails()
  const backdrop = createBackdrop(options.dress, stage.wake)
  const world = new Group().add(
    lighting.root,
    scenery.mesh,
    stars.root,
    ghosts.mesh,
    trails.mesh,
    diagram.root,
  )
  for (const { mesh, withPoses } of [fallen, plain, selected]) {
    world.add(mesh)
    lighting.addCaster(mesh, withPoses)
  }
  lighting.addCaster(scenery.mesh)
  ghosts.mesh.position.z = -0.05
  stage.scene.add(backdrop.mesh, hangingLine.root, world).background = backdrop.sky
  let deadline = 0
  const clock = createFixedStep(TICKS_PER_SECOND, () => {
    if (performance.now() > deadline) return
    const round = game.round.peek()
    round.tick()
    trails.follow(round.simulation.peek())
  })
  const place = computed(() => placeOf(game.round.value.route))
  const stroke = computed(() => game.round.value.state.value.stroke)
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

  function frame(seconds: number): boolean {
    deadline = performance.now() + SIMULATION_BUDGET_MS
    clock.advance(seconds)
    const round = game.round.peek()
    // Keeps the stage awake while letters fall or a replay runs, though there is no input.
    if (round.isPlayingOut()) stage.wake()
    const [state, simulation] = [round.state.peek(), round.simulation.peek()]
    const isMotionReduced = reducedMotion.peek()
    const slide = MathUtils.damp(world.position.x, 0, SLIDE_RATE, seconds)
    world.position.x = isMotionReduced ? 0 : slide
    diagram.draw(game, isMotionReduced ? 0 : seconds)
    drawGhost(round)
    const moves = [
      scenery.draw(simulation.gates, seconds, isMotionReduced),
      drawFallen(simulation.letters, seconds),
      hangingLine.draw(state, seconds, round.hasCaret()),
      stars.draw(simulation.stars, seconds, isMotionReduced),
      trails.draw(seconds, isMotionReduced),
      backdrop.draw(seconds),
      simulation.isBusy,
      // A player who is about to drop a line needs to see moving parts at the full rate.
      round.hasMovingParts && state.line.text !== '',
      Math.abs(world.position.x) > 0.005,
    ]
    lighting.update(stage.tier.peek() !== 'low')
    return moves.includes(true)
  }

  game.onEvent(react)
  game.round.subscribe(trails.wipe)
  effect(() => {
    frameCamera(camera, stage.size.value, layout.value)
    backdrop.show(place.value, stage.size.value, layout.value)
    stage.wake()
  })
  effect(() => {
    const round = game.round.value
    Object.assign(font.data.glyphs, game.list.value?.outlines)
    const { pieces, gates } = round.simulation.value
    const { pen } = round.level
    scenery.show([...pieces, ...(pen ? strokePieces(pen, stroke.value ?? []) : [])])
    scenery.draw(gates, 0, true)
    world.position.x += Math.sign(numberOf(game) - lastNumber || 0) * SLIDE_UNITS
    lastNumber = numberOf(game)
    stage.wake()
  })
  stage.start(frame)
  return { element: container, pointOf: (pointer) => toStagePoint(layout.peek(), pointer) }
}
