import { mergeParts, type Part } from '@lexicade/engine-core/modelling'
import { CylinderGeometry, Mesh, SphereGeometry, type Material, type Vector3Tuple } from 'three'

export const SKIN = '#74cf3c'
export const DARK_SKIN = '#4fb02f'
export const BELLY = '#d9f08a'

const SPHERE = new SphereGeometry(1, 20, 12)
const SMALL_SPHERE = new SphereGeometry(1, 10, 6)
const CYLINDER = new CylinderGeometry(1, 1, 1, 10)
const SMALL_RADIUS = 0.3

export function ball(
  color: string,
  radius: number | Vector3Tuple,
  position?: Vector3Tuple,
  rotation?: Vector3Tuple,
): Part {
  const scale: Vector3Tuple = typeof radius === 'number' ? [radius, radius, radius] : radius
  const geometry = Math.max(...scale) < SMALL_RADIUS ? SMALL_SPHERE : SPHERE
  return { geometry, color, scale, position, rotation }
}

export function cylinder(
  color: string,
  radius: number,
  length: number,
  position: Vector3Tuple,
  rotation?: Vector3Tuple,
): Part {
  return { geometry: CYLINDER, color, scale: [radius, length, radius], position, rotation }
}

/** Gives a model other parts. */
export function remodel(mesh: Mesh, parts: readonly Part[]): void {
  mesh.geometry.dispose()
  mesh.geometry = mergeParts(parts)
}

export const modelOf = (parts: readonly Part[], material: Material): Mesh =>
  new Mesh(mergeParts(parts), material)
