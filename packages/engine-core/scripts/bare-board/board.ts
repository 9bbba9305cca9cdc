// The peer of the frame benchmark: 49 rounded tiles with three's usual material, shadows and
// antialiasing, and no game at all.
import * as three from 'three'
import { RoundedBoxGeometry } from 'three/addons/geometries/RoundedBoxGeometry.js'

const SIDE = 7

function createTiles(): three.Object3D {
  const wood = new three.MeshStandardMaterial({ color: 'burlywood' })
  const tiles = new three.InstancedMesh(new RoundedBoxGeometry(0.9, 0.9, 0.4), wood, SIDE * SIDE)
  const place = new three.Matrix4()
  for (let tile = 0; tile < tiles.count; tile++) {
    tiles.setMatrixAt(tile, place.setPosition(tile % SIDE, Math.floor(tile / SIDE), 0))
  }
  tiles.position.set((1 - SIDE) / 2, (1 - SIDE) / 2, 1)
  return Object.assign(tiles, { castShadow: true })
}

const backdrop = new three.Mesh(new three.PlaneGeometry(40, 40), new three.MeshStandardMaterial())
const lamp = new three.DirectionalLight().translateZ(8).translateX(2)
backdrop.receiveShadow = true
lamp.castShadow = true
const scene = new three.Scene().add(createTiles(), backdrop, lamp, new three.HemisphereLight())
const camera = new three.PerspectiveCamera(50, innerWidth / innerHeight).translateZ(10)

const renderer = new three.WebGLRenderer({ antialias: true })
renderer.shadowMap.enabled = true
renderer.setPixelRatio(devicePixelRatio)
renderer.setSize(innerWidth, innerHeight)
renderer.setAnimationLoop(() => {
  renderer.render(scene, camera)
  document.documentElement.dataset.state = 'ready'
})
document.body.append(renderer.domElement)
