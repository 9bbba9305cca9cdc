import { joinParts, repeated, type Part } from '@lexicade/engine-core/modelling'
import { Group, Mesh, type Material } from 'three'
import { ROOM } from '../sim/room.ts'
import { PALETTE } from './palette.ts'
import { disc, moved, plane } from './shapes.ts'

const RADIUS = 0.42
const FULL_TURN = 2 * Math.PI

export interface Clock {
  root: Group
  show(time: Date): void
}

export function createClock(material: Material): Clock {
  const mark = (hour: number): Part[] => {
    const stroke = plane(PALETTE.navy, [0.03, hour % 3 ? 0.04 : 0.08], [0, RADIUS - 0.08, 0.02])
    return moved([stroke], [0, 0, 0], { z: (hour / 12) * FULL_TURN })
  }
  const face = [
    disc(PALETTE.teal, [RADIUS + 0.08, RADIUS + 0.08], [0, 0, 0]),
    disc(PALETTE.white, [RADIUS, RADIUS], [0, 0, 0.01]),
    disc(PALETTE.coral, [0.045, 0.045], [0, 0, 0.04]),
    ...repeated(12, mark),
  ]
  const hand = (width: number, length: number): Mesh =>
    new Mesh(joinParts([plane(PALETTE.navy, [width, length], [0, length / 2, 0.03])]), material)
  const hourHand = hand(0.055, 0.21)
  const minuteHand = hand(0.035, 0.31)
  const root = new Group().add(new Mesh(joinParts(face), material), hourHand, minuteHand)
  root.position.set(5.1, 3.7, ROOM.back + 0.02)
  return {
    root,
    show(time) {
      const hours = time.getHours() + time.getMinutes() / 60
      hourHand.rotation.z = (-hours / 12) * FULL_TURN
      minuteHand.rotation.z = -hours * FULL_TURN
    },
  }
}
