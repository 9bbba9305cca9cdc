import {
  Color,
  Group,
  InstancedMesh,
  MeshBasicMaterial,
  MeshStandardMaterial,
  Object3D,
  type BufferGeometry,
  type Material,
} from 'three'
import { CELL_COUNT, type TileKind } from '../rules/board.ts'
import { bakeLight } from './baked.ts'
import { liftedY } from './framing.ts'
import { oakTexture, sheenTexture } from './surfaces.ts'
import { sizeOf, type TileActor } from './tile-actors.ts'
import { tileGeometry } from './tile-geometry.ts'

/** Eaten tiles are still in the air when their replacements arrive. */
const CAPACITY = CELL_COUNT * 2
const METALNESS = 0.7
/** Metal reflects its surroundings, and this scene has only lamps: its colour makes up for that. */
const METAL_BOOST = 2.2
const CHOSEN_GLOW = 0.3
const CHARRED = new Color('#2a1208')

const LOOKS: Readonly<Record<TileKind, { body: 'oak' | 'gold' | 'gem'; colour: Color }>> = {
  plain: { body: 'oak', colour: new Color('#ffffff') },
  fire: { body: 'oak', colour: new Color('#d93422') },
  gold: { body: 'gold', colour: new Color('#f5b016').multiplyScalar(METAL_BOOST) },
  emerald: { body: 'gem', colour: new Color('#2ccf86').multiplyScalar(METAL_BOOST) },
  sapphire: { body: 'gem', colour: new Color('#3fb0ff').multiplyScalar(METAL_BOOST) },
  diamond: { body: 'gem', colour: new Color('#bfe6ff').multiplyScalar(METAL_BOOST) },
}

export interface TileBodies {
  root: Group
  /** `blaze` goes from 0 to 1 as the library burns, and scorches the board from below. */
  pose(actors: readonly TileActor[], time: number, blaze: number): void
}

function instanced(geometry: BufferGeometry, material: Material): InstancedMesh {
  const mesh = new InstancedMesh(geometry, material, CAPACITY)
  // The first colour changes the shader, so it is set before any is compiled.
  mesh.setColorAt(0, CHARRED)
  mesh.frustumCulled = false
  return mesh
}

const oakGeometry = (grainTurn: number): BufferGeometry =>
  bakeLight(tileGeometry(0.06, 0.07).rotateZ(grainTurn))

/** The solid part of every tile: instanced meshes of wood, gold and gems. */
export function createTileBodies(): TileBodies {
  const finish = { vertexColors: true, fog: false }
  const oak = new MeshBasicMaterial({ ...finish, map: oakTexture() })
  const metal = new MeshStandardMaterial({
    ...finish,
    map: sheenTexture(),
    metalness: METALNESS,
    roughness: 0.5,
  })
  const meshes = {
    oak: instanced(oakGeometry(0), oak),
    turnedOak: instanced(oakGeometry(Math.PI), oak),
    gold: instanced(tileGeometry(0.085, 0.08), metal),
    gem: instanced(tileGeometry(0.13, 0.2), metal),
  }
  const transform = new Object3D()
  const colour = new Color()

  function place(actor: TileActor, time: number, blaze: number): void {
    const { id, kind } = actor.tile
    const { body } = LOOKS[kind]
    // No two neighbours need look alike: the grain is turned, and the stain varies.
    const mesh = meshes[body === 'oak' && id % 2 === 1 ? 'turnedOak' : body]
    const stain =
      kind === 'fire' ? 0.95 + 0.15 * Math.sin(time * 7 + id) : 0.95 + 0.07 * Math.sin(id * 12.9)
    transform.position.set(actor.x, liftedY(actor.y, actor.lift), actor.z + actor.lift)
    transform.rotation.set(0, 0, actor.angle)
    transform.scale.setScalar(sizeOf(actor)).x *= actor.flip
    transform.updateMatrix()
    colour.copy(LOOKS[kind].colour).multiplyScalar(stain + actor.glow * CHOSEN_GLOW)
    const scorch = blaze * (0.68 - actor.y * 0.09)
    mesh.setMatrixAt(mesh.count, transform.matrix)
    mesh.setColorAt(mesh.count++, colour.lerp(CHARRED, Math.max(actor.char, scorch)))
  }

  return {
    root: new Group().add(...Object.values(meshes)),
    pose(actors, time, blaze) {
      for (const mesh of Object.values(meshes)) mesh.count = 0
      for (const actor of actors.slice(0, CAPACITY)) place(actor, time, blaze)
      for (const { instanceMatrix, instanceColor } of Object.values(meshes)) {
        instanceMatrix.needsUpdate = true
        if (instanceColor) instanceColor.needsUpdate = true
      }
    },
  }
}
