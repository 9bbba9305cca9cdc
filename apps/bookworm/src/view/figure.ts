import { joinParts, type Part } from '@lexicade/engine-core/modelling'
import { shadeByVertex } from '@lexicade/engine-core/shading'
import { Mesh, MeshLambertMaterial, type Material } from 'three'

/** The worm and the dragon move, so their light cannot be baked as the scenery's is. */
export const figureMaterial = (): MeshLambertMaterial =>
  shadeByVertex(new MeshLambertMaterial({ vertexColors: true }))

export const modelOf = (parts: readonly Part[], material: Material): Mesh =>
  new Mesh(joinParts(parts), material)

/** Gives a model other parts. */
export function remodel(mesh: Mesh, parts: readonly Part[]): void {
  mesh.geometry.dispose()
  mesh.geometry = joinParts(parts)
}
