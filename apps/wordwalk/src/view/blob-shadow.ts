import { softSpotTexture } from '@lexicade/engine-core/painting'
import { Mesh, MeshBasicMaterial, PlaneGeometry } from 'three'

/** Clear of the rug. */
const HOVER = 0.02

/** The soft shadow under a figure. Place it at the height of the ground. */
export function createBlobShadow(): Mesh {
  const geometry = new PlaneGeometry(1.7, 1.35).rotateX(-Math.PI / 2).translate(0.14, HOVER, -0.06)
  const material = new MeshBasicMaterial({
    map: softSpotTexture(),
    color: '#54303a',
    opacity: 0.5,
    transparent: true,
    depthWrite: false,
    fog: false,
  })
  return new Mesh(geometry, material)
}
