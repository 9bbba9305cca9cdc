import { disposeObject } from '@lexicade/engine-core/modelling'
import type { Motion } from '@lexicade/engine-core/motion'
import { Group, Vector3 } from 'three'
import type { Book } from '../../rules/library/books.ts'
import { CAMERA, RENDER_ORDER, type Framing } from '../camera.ts'
import type { Layout } from '../layout.ts'
import { bakedMesh, type Scenery } from '../scenery.ts'
import { bookParts, caseParts, planCase, type CasePlan } from './case-model.ts'

/** Before the cut-outs, so that they hide no book. */
const CASE_Z = -0.7
const SHOWN_SCALE = 2.6

export interface PlayerCase {
  root: Group
  fit(framing: Framing, box: Layout['shelfBox']): void
  show(books: readonly Book[]): void
  /** Twirls a book out of its place and back, and says where that is. */
  present(place: number): Vector3
}

/** The player's own bookcase, in one draw call. A book that is being presented takes a second. */
export function createPlayerCase(motion: Motion, count: number): PlayerCase {
  const root = new Group()
  const [whole, presented] = [new Group(), new Group()]
  let books: readonly Book[] = []
  let plan: CasePlan = planCase(1, 1, count)
  let mesh: Scenery | undefined
  let single: Scenery | undefined
  root.add(whole, presented)
  // It comes after the rest of the room, so it pops up.
  motion.to(whole.scale.setScalar(0.01), { x: 1, y: 1, z: 1 }, { ms: 400, easing: 'overshoot' })

  function rebuild(): void {
    if (mesh) disposeObject(mesh)
    mesh = bakedMesh(caseParts(books, plan), RENDER_ORDER.frame)
    whole.add(mesh)
  }

  function putAway(): void {
    if (single) disposeObject(single)
    single = undefined
  }

  return {
    root,
    fit({ toWorld }, { left, top, width, height }) {
      root.visible = width > 0 && height > 0
      if (!root.visible) return
      const [from, to] = [toWorld(left, top + height), toWorld(left + width, top)]
      plan = planCase(to.x - from.x, to.y - from.y, count)
      // Pushed back along the line of sight, and enlarged to match, so that it still fills its box.
      const distance = 1 - CASE_Z / CAMERA.z
      const centre = new Vector3((from.x + to.x) / 2, (from.y + to.y) / 2, 0)
      root.position.lerpVectors(CAMERA, centre, distance)
      root.scale.setScalar(distance)
      putAway()
      rebuild()
    },
    show(next) {
      books = next
      rebuild()
    },
    present(place) {
      const book = books[place]
      const [x, y] = plan.footOf(place)
      putAway()
      if (book) {
        single = bakedMesh(bookParts(book, plan, 0, -plan.slot.height / 2), RENDER_ORDER.frame)
        presented.add(single).position.set(x, y + plan.slot.height / 2, 0.6)
        presented.scale.setScalar(SHOWN_SCALE)
        presented.rotation.y = 2 * Math.PI
        motion.to(presented.rotation, { y: 0 }, { ms: 800 })
        motion.to(presented.position, { z: 0 }, { ms: 400, delay: 900 })
        motion.to(presented.scale, { x: 1, y: 1, z: 1 }, { ms: 400, delay: 900, onDone: putAway })
      }
      return root.localToWorld(new Vector3(x, y + plan.slot.height / 2, 0.6))
    },
  }
}
