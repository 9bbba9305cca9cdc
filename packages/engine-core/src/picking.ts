import {
  Raycaster,
  Vector2,
  Vector3,
  type Camera,
  type Intersection,
  type Object3D,
  type Plane,
} from 'three'

type Pointer = Pick<MouseEvent, 'clientX' | 'clientY'>

export interface Picker {
  /** The nearest of `objects` under the pointer. */
  hit(pointer: Pointer, objects: Object3D[]): Intersection | undefined
  pointOn(pointer: Pointer, plane: Plane): Vector3 | undefined
  /** Where a point in the world appears, in CSS pixels from the container's top left. */
  toScreen(point: Vector3): { x: number; y: number }
}

export function createPicker(container: HTMLElement, camera: Camera): Picker {
  const raycaster = new Raycaster()

  function castRay({ clientX, clientY }: Pointer): Raycaster {
    const { left, top, width, height } = container.getBoundingClientRect()
    const x = ((clientX - left) / width) * 2 - 1
    const y = 1 - ((clientY - top) / height) * 2
    camera.updateMatrixWorld()
    raycaster.setFromCamera(new Vector2(x, y), camera)
    return raycaster
  }

  return {
    hit: (pointer, objects) => castRay(pointer).intersectObjects(objects)[0],
    pointOn: (pointer, plane) =>
      castRay(pointer).ray.intersectPlane(plane, new Vector3()) ?? undefined,
    toScreen(point) {
      camera.updateMatrixWorld()
      const { x, y } = point.clone().project(camera)
      return { x: ((x + 1) / 2) * container.clientWidth, y: ((1 - y) / 2) * container.clientHeight }
    },
  }
}
