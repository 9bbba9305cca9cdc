import type { Controls } from '../sim/walker.ts'

type Direction = Pick<Controls, 'x' | 'z'>

/** Keys, joystick and Jump button, joined into one set of controls. */
export interface WalkControls {
  /** Set it to read the walking keys that are held. */
  readKeys(): Direction
  /** The joystick: right and up are positive. */
  tilt(x: number, y: number): void
  jump(): void
  /** Gives each press of Jump once. */
  read(): Controls
}

export function createControls(): WalkControls {
  let stick: Direction = { x: 0, z: 0 }
  let wantsJump = false
  const controls: WalkControls = {
    readKeys: () => ({ x: 0, z: 0 }),
    tilt: (x, y) => void (stick = { x, z: -y }),
    jump: () => void (wantsJump = true),
    read() {
      const [keys, jump] = [controls.readKeys(), wantsJump]
      wantsJump = false
      return { x: keys.x + stick.x, z: keys.z + stick.z, jump }
    },
  }
  return controls
}
