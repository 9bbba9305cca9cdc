import { joinParts } from '@lexicade/engine-core/modelling'
import { shadeByVertex } from '@lexicade/engine-core/shading'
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

export interface Scenery {
  /** What a first step needs: the floor, the walls, and the tables that are in the way. */
  bare: Object3D[]
  /** The rest, in steps that are each quick to make. */
  dressing: (() => Object3D[])[]
}

/** Everything that never moves, joined into a few meshes. `unlit` shows plain vertex colours. */
export function createScenery(unlit: Material): Scenery {
  const lit = shadeByVertex(new MeshLambertMaterial({ vertexColors: true }))
  const floor = createFloor(unlit)
  const furniture = [joinParts(tablesAndChairs())]

  function furnishWalls(): Object3D[] {
    const shelves = joinParts(wallFurniture())
    furniture.push(shelves)
    return [
      new Mesh(shelves, lit),
      new Mesh(joinParts([...windowFrames(), ...door()]), lit),
      new Mesh(joinParts([...bunting(), ...windowViews()]), unlit),
    ]
  }

  function letInSun(): Object3D[] {
    floor.light(furniture)
    return [createPosters()]
  }

  // These fade into the fog, which only three's own shaders can do.
  const plantGarden = (): Object3D[] => [
    new Mesh(joinParts(gardenPlants()), new MeshLambertMaterial({ vertexColors: true })),
    new Mesh(joinParts(lawnAndClouds()), new MeshBasicMaterial({ vertexColors: true })),
  ]

  // The floor and the walls are drawn after what stands before them, so that no pixel is shaded twice.
  const backdrop = [floor.mesh, new Mesh(joinParts(wallFaces()), unlit)]
  for (const mesh of backdrop) mesh.renderOrder = 1
  return {
    bare: [
      ...createLights(),
      ...backdrop,
      new Mesh(furniture[0], lit),
      new Mesh(joinParts([...wallTrim(), ...chalkboardFrame()]), lit),
    ],
    dressing: [furnishWalls, letInSun, plantGarden],
  }
}
