import {
  Color,
  Group,
  InstancedMesh,
  MeshStandardMaterial,
  Object3D,
  type BufferGeometry,
  type Material,
} from 'three'
import { CELL_COUNT, type Tile, type TileKind } from '../rules/board.ts'
import { liftedY } from './camera.ts'
import { bakeLight, unlitMaterial } from './scenery.ts'
import { oakTexture, sheenTexture } from './surfaces.ts'
import { tileGeometry } from './tile-geometry.ts'
import { sizeOf, type TileView } from './tile-views.ts'

/** Twice the board, as eaten tiles are still in the air when their replacements arrive. */
const CAPACITY = CELL_COUNT * 2
const METALNESS = 0.7
/** Metal looks dark with no environment map to reflect, so its colours are brightened. */
const METAL_BOOST = 2.2
const SELECTED_GLOW = 0.3
const CHARRED = new Color('#2a1208')

export interface TileLook {
  body: 'oak' | 'gold' | 'gem'
  colour: Color
  /** Its letter is printed in white. */
  isDark?: boolean
}

const LOOKS: Readonly<Record<TileKind, TileLook>> = {
  plain: { body: 'oak', colour: new Color('#ffffff') },
  fire: { body: 'oak', colour: new Color('#d93422'), isDark: true },
  gold: { body: 'gold', colour: new Color('#f5b016').multiplyScalar(METAL_BOOST) },
  emerald: { body: 'gem', colour: new Color('#2ccf86').multiplyScalar(METAL_BOOST) },
  sapphire: { body: 'gem', colour: new Color('#3fb0ff').multiplyScalar(METAL_BOOST) },
  diamond: { body: 'gem', colour: new Color('#bfe6ff').multiplyScalar(METAL_BOOST) },
}

export const lookOfKind = ({ kind }: Tile): TileLook => LOOKS[kind]

export interface TileBodies {
  root: Group
  /** Gold and gems, whose shader is slow to compile. They join `root` once needed, unless they are in the scene by then. */
  metals: Group
  /** `blaze` goes from 0 to 1 as the library burns, and scorches the board from below. */
  update(views: readonly TileView[], time: number, blaze: number): void
}

function instanced(geometry: BufferGeometry, material: Material): InstancedMesh {
  const mesh = new InstancedMesh(geometry, material, CAPACITY)
  // Instance colours need their own shader, so one is set before shaders are compiled.
  mesh.setColorAt(0, CHARRED)
  mesh.frustumCulled = false
  return mesh
}

const oakGeometry = (grainAngle: number): BufferGeometry =>
  bakeLight(tileGeometry(0.06, 0.07).rotateZ(grainAngle))

/** The solid part of every tile: instanced meshes of wood, gold and gems. */
export function createTileBodies(lookOf: (tile: Tile) => TileLook): TileBodies {
  const oak = unlitMaterial({ vertexColors: true, map: oakTexture() })
  const metal = new MeshStandardMaterial({
    vertexColors: true,
    fog: false,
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
  const root = new Group().add(meshes.oak, meshes.turnedOak)
  const metals = new Group().add(meshes.gold, meshes.gem)
  const transform = new Object3D()
  const colour = new Color()

  function addInstance(view: TileView, time: number, blaze: number): void {
    const { id, kind } = view.tile
    const look = lookOf(view.tile)
    const { body } = look
    // Grain and shade vary with the tile's id, so that neighbours look different.
    const mesh = meshes[body === 'oak' && id % 2 === 1 ? 'turnedOak' : body]
    const stain =
      kind === 'fire' ? 0.95 + 0.15 * Math.sin(time * 7 + id) : 0.95 + 0.07 * Math.sin(id * 12.9)
    transform.position.set(view.x, liftedY(view.y, view.lift), view.z + view.lift)
    transform.rotation.set(0, 0, view.angle)
    transform.scale.setScalar(sizeOf(view)).x *= view.flip
    transform.updateMatrix()
    colour.copy(look.colour).multiplyScalar(stain + view.glow * SELECTED_GLOW)
    const scorch = blaze * (0.68 - view.y * 0.09)
    mesh.setMatrixAt(mesh.count, transform.matrix)
    mesh.setColorAt(mesh.count++, colour.lerp(CHARRED, Math.max(view.scorch, scorch)))
  }

  return {
    root,
    metals,
    update(views, time, blaze) {
      for (const mesh of Object.values(meshes)) mesh.count = 0
      for (const view of views.slice(0, CAPACITY)) addInstance(view, time, blaze)
      if (!metals.parent && meshes.gold.count + meshes.gem.count > 0) root.add(metals)
      for (const { instanceMatrix, instanceColor } of Object.values(meshes)) {
        instanceMatrix.needsUpdate = true
        if (instanceColor) instanceColor.needsUpdate = true
      }
    },
  }
}
