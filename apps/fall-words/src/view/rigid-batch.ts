import { BufferGeometry, DynamicDrawUsage, type BufferAttribute } from 'three'
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js'
import type { Pose } from '../sim/rotation.ts'

/** Many rigid models in one geometry, so that a level of any size is one draw call. */
export interface RigidBatch {
  geometry: BufferGeometry
  /** Moves one model's vertices. It does nothing if they are already there. */
  setPose(model: number, pose: Pose, scale?: number): void
}

function transform(from: BufferAttribute, to: BufferAttribute, start: number, pose: Pose): void {
  const { cos, sin } = pose
  for (let vertex = 0; vertex < from.count; vertex++) {
    const x = from.getX(vertex)
    const y = from.getY(vertex)
    to.setXY(start + vertex, pose.x + cos * x - sin * y, pose.y + sin * x + cos * y)
  }
  to.setUsage(DynamicDrawUsage).needsUpdate = true
}

export function createRigidBatch(models: readonly BufferGeometry[]): RigidBatch {
  const geometry = models.length > 0 ? mergeGeometries([...models]) : new BufferGeometry()
  const attribute = (owner: BufferGeometry, name: string): BufferAttribute =>
    owner.getAttribute(name) as BufferAttribute
  let vertices = 0
  const slots = models.map((model) => {
    const start = vertices
    vertices += attribute(model, 'position').count
    return { model, start, placed: { x: 0, y: 0, cos: 1, sin: 0 } }
  })

  function setPose(index: number, pose: Pose, scale = 1): void {
    const slot = slots[index]
    if (!slot) return
    const { model, start, placed } = slot
    const { x, y } = pose
    const [cos, sin] = [pose.cos * scale, pose.sin * scale]
    if (placed.x === x && placed.y === y && placed.cos === cos && placed.sin === sin) return
    slot.placed = { x, y, cos, sin }
    transform(attribute(model, 'position'), attribute(geometry, 'position'), start, slot.placed)
    const rotation = { x: 0, y: 0, cos: pose.cos, sin: pose.sin }
    transform(attribute(model, 'normal'), attribute(geometry, 'normal'), start, rotation)
  }

  return { geometry, setPose }
}
