import { mergeParts } from '@lexicade/engine-core/modelling'
import { Mesh, MeshBasicMaterial, MeshLambertMaterial, type Material, type Object3D } from 'three'
import { bunting } from './bunting.ts'
import { chalkboardFrame } from './chalkboard.ts'
import { door } from './door.ts'
import { createFloor } from './floor.ts'
import { gardenPlants, lawnAndClouds } from './garden.ts'
import { createLights } from './lights.ts'
import { createPosters } from './posters.ts'
import { wallFurniture } from './shelves.ts'
import { tablesAndChairs } from './tables.ts'
import { wallFaces, wallTrim } from './walls.ts'
import { windowFrames, windowViews } from './windows.ts'

/** Everything that never moves, merged into a few meshes. `flat` shows vertex colours unlit. */
export function createScenery(flat: Material): Object3D[] {
  const lit = new MeshLambertMaterial({ vertexColors: true, fog: false })
  const furniture = mergeParts([...tablesAndChairs(), ...wallFurniture()])
  const fittings = [...wallTrim(), ...windowFrames(), ...chalkboardFrame(), ...door()]
  return [
    ...createLights(),
    new Mesh(furniture, lit),
    new Mesh(mergeParts(fittings), lit),
    new Mesh(mergeParts([...bunting(), ...windowViews(), ...wallFaces()]), flat),
    createFloor(furniture),
    createPosters(),
    new Mesh(mergeParts(gardenPlants()), new MeshLambertMaterial({ vertexColors: true })),
    new Mesh(mergeParts(lawnAndClouds()), new MeshBasicMaterial({ vertexColors: true })),
  ]
}
