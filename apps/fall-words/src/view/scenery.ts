import { mergeParts, type Part } from '@lexicade/engine-core/modelling'
import { shadeByVertex } from '@lexicade/engine-core/shading'
import {
  LessDepth,
  LessEqualDepth,
  MathUtils,
  Mesh,
  MeshLambertMaterial,
  type BufferGeometry,
} from 'three'
import type { LevelElement } from '../sim/elements.ts'
import type { Piece } from '../sim/pieces.ts'
import { toStage } from '../sim/rotation.ts'
import type { Simulation } from '../sim/simulation.ts'
import { LOST_DEPTH, STAGE } from '../sim/stage.ts'
import { CHEVRON_GAP, chevronParts, fixtureParts, flatParts, pieceParts } from './piece-parts.ts'
import { createRigidBatch } from './rigid-batch.ts'

const PULSE_SECONDS = 0.25
const GATE_SECONDS = 0.12
const PULSE_GROWTH = 0.16
/** Past either, pieces are drawn flat and cast no shadow. Only a heap of overlapping ones comes near. */
const MAX_DETAILED = { blocks: 400, area: 4 * STAGE.width * STAGE.height }

export interface Scenery {
  mesh: Mesh
  hasShadow(): boolean
  /** Shows a simulation's pieces, whose live poses `draw` then follows. */
  show(pieces: readonly Piece[]): void
  /** Makes a bumper or a spring swell for a moment. */
  pulse(element: LevelElement): void
  /** Returns whether a gate is still opening or shutting. */
  draw(gates: Simulation['gates'], seconds: number, isMotionReduced: boolean): boolean
}

function isHeap(pieces: readonly Piece[]): boolean {
  const blocks = pieces.flatMap((piece) => piece.blocks)
  const area = blocks.reduce((sum, { width, height }) => sum + width * height, 0)
  return blocks.length > MAX_DETAILED.blocks || area > MAX_DETAILED.area
}

export function createScenery(): Scenery {
  /** Cached for retries and the editor. Only the merged copy reaches the GPU. */
  const models = new WeakMap<LevelElement, Map<string, BufferGeometry>>()
  const pulses = new Map<LevelElement, number>()
  /** From 0 for an open gate to 1 for a shut one. */
  const gateSizes = new Map<LevelElement, number>()
  let batch = createRigidBatch([])
  let shown: readonly Piece[] = []
  let belts: readonly Piece[] = []
  let isFlat = false
  let clock = 0
  const mesh = new Mesh(
    batch.geometry,
    shadeByVertex(new MeshLambertMaterial({ vertexColors: true })),
  )
  mesh.frustumCulled = false

  function modelOf(element: LevelElement, name: string, parts: () => Part[]): BufferGeometry {
    const known = models.get(element) ?? new Map<string, BufferGeometry>()
    const model = known.get(name) ?? mergeParts(parts())
    models.set(element, known.set(name, model))
    return model
  }

  function show(pieces: readonly Piece[]): void {
    shown = pieces
    belts = pieces.filter(({ element }) => element.kind === 'belt')
    pulses.clear()
    gateSizes.clear()
    isFlat = isHeap(pieces)
    // Faces that lie in one plane then fill each pixel once.
    mesh.material.depthFunc = isFlat ? LessDepth : LessEqualDepth
    const bodies = pieces.map((piece) =>
      modelOf(piece.element, `${isFlat ? 'flat' : 'body'} ${piece.blocks[0]?.width}`, () =>
        isFlat ? flatParts(piece) : pieceParts(piece),
      ),
    )
    const chevrons = belts.flatMap(({ element }) =>
      element.kind === 'belt' ? [modelOf(element, 'chevrons', () => chevronParts(element))] : [],
    )
    const fixtures = [...new Set(pieces.map(({ element }) => element))]
      .filter(({ kind }) => kind === 'bridge' || kind === 'slider')
      .map((element) => modelOf(element, 'fixtures', () => fixtureParts(element)))
    batch.geometry.dispose()
    batch = createRigidBatch([...bodies, ...chevrons, ...fixtures])
    mesh.geometry = batch.geometry
    mesh.visible = pieces.length > 0
  }

  function scaleOf({ element, pose }: Piece): number {
    const hasFallenOff = element.kind !== 'bridge' && pose.y < STAGE.bottom - LOST_DEPTH
    if (hasFallenOff) return 0
    const left = Math.max(0, (pulses.get(element) ?? -1) - clock) / PULSE_SECONDS
    return (gateSizes.get(element) ?? 1) + PULSE_GROWTH * Math.sin(Math.PI * left * left)
  }

  function moveGate({ element, isOpen }: Simulation['gates'][number], step: number): boolean {
    const wanted = isOpen ? 0 : 1
    const size = gateSizes.get(element) ?? wanted
    gateSizes.set(element, size + MathUtils.clamp(wanted - size, -step, step))
    return size !== wanted
  }

  function draw(gates: Simulation['gates'], seconds: number, isMotionReduced: boolean): boolean {
    clock += seconds
    if (isMotionReduced) pulses.clear()
    const moving = gates.filter((gate) =>
      moveGate(gate, isMotionReduced ? 1 : seconds / GATE_SECONDS),
    )
    shown.forEach((piece, index) => batch.setPose(index, piece.pose, scaleOf(piece)))
    belts.forEach(({ element, pose }, index) => {
      const run =
        element.kind === 'belt' && !isMotionReduced ? (element.speed * clock) / CHEVRON_GAP : 0
      const shift = (run - Math.round(run)) * CHEVRON_GAP
      const { cos, sin } = pose
      batch.setPose(shown.length + index, { cos, sin, ...toStage(pose, shift, 0) })
    })
    return moving.length > 0
  }

  return {
    mesh,
    show,
    draw,
    hasShadow: () => !isFlat,
    pulse: (element) => void pulses.set(element, clock + PULSE_SECONDS),
  }
}
