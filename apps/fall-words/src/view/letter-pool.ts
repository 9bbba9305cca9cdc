import { BufferAttribute, Group, Mesh, type BufferGeometry, type Material } from 'three'
import { TextGeometry } from 'three/addons/geometries/TextGeometry.js'
import type { Font } from 'three/addons/loaders/FontLoader.js'
import { glyphOf } from '../sim/glyphs.ts'
import { THICKNESS } from './depths.ts'

const BEVEL = 0.028
/** Ink reflects so little that a bevel needs to be this much paler to catch the light. */
const BEVEL_SHEEN = 3

export type LetterShapes = (char: string) => BufferGeometry

function polishBevels(geometry: BufferGeometry): BufferGeometry {
  const normals = geometry.getAttribute('normal')
  const colors = new BufferAttribute(new Float32Array(normals.count * 3), 3)
  for (let vertex = 0; vertex < normals.count; vertex++) {
    const facing = normals.getZ(vertex)
    const sheen = facing > 0.01 && facing < 0.99 ? BEVEL_SHEEN : 1
    colors.setXYZ(vertex, sheen, sheen, sheen)
  }
  return geometry.setAttribute('color', colors)
}

/** Bevelled letters about their centres of mass. Each is built when first needed, and kept. */
export function createLetterShapes(font: Font): LetterShapes {
  const shapes = new Map<string, BufferGeometry>()

  function build(char: string): BufferGeometry {
    const { centreX, centreY } = glyphOf(char)
    const depth = THICKNESS - 2 * BEVEL
    const geometry = new TextGeometry(char, {
      font,
      size: 1,
      depth,
      curveSegments: 4,
      bevelEnabled: true,
      bevelSegments: 1,
      bevelSize: BEVEL,
      bevelThickness: BEVEL,
      // Cuts the bevel into the letter, so that what is seen is what collides.
      bevelOffset: -BEVEL,
    })
    shapes.set(char, polishBevels(geometry).translate(-centreX, -centreY, -depth - BEVEL))
    return geometry
  }

  return (char) => shapes.get(char) ?? build(char)
}

export interface LetterPool {
  root: Group
  /** Hides every letter. Call it at the start of a frame, then `place` those that show. */
  clear(): void
  place(
    char: string,
    material: Material,
    at: { x: number; y: number; angle: number; scale: number },
  ): void
}

/** Reuses meshes from frame to frame, so that typing and retrying allocate nothing on the GPU. */
export function createLetterPool(
  shapeOf: LetterShapes,
  onNewMesh?: (mesh: Mesh) => void,
): LetterPool {
  const root = new Group()
  const meshes: Mesh[] = []
  let used = 0

  function grow(geometry: BufferGeometry, material: Material): Mesh {
    const mesh = new Mesh(geometry, material)
    meshes.push(mesh)
    root.add(mesh)
    onNewMesh?.(mesh)
    return mesh
  }

  return {
    root,
    clear() {
      for (const mesh of meshes) mesh.visible = false
      used = 0
    },
    place(char, material, { x, y, angle, scale }) {
      const geometry = shapeOf(char)
      const mesh = meshes[used++] ?? grow(geometry, material)
      Object.assign(mesh, { geometry, material, visible: true })
      mesh.position.set(x, y, 0)
      mesh.rotation.z = angle
      mesh.scale.setScalar(scale)
    },
  }
}
