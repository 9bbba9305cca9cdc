import { onGameKey, trackHeldKeys } from '@lexicade/engine-core/keys'
import { disposeAll, type Dispose } from '@lexicade/engine-core/listen'
import type { ReadonlySignal } from '@preact/signals'
import type { Conversation } from './quiz/conversation.ts'
import type { Controls } from './sim/walker.ts'

const FORWARD = ['KeyW', 'ArrowUp']
const BACK = ['KeyS', 'ArrowDown']
const LEFT = ['KeyA', 'ArrowLeft']
const RIGHT = ['KeyD', 'ArrowRight']
const WALKING_KEYS = [...FORWARD, ...BACK, ...LEFT, ...RIGHT]

/** Keys, joystick and Jump button, joined into one set of controls. */
export interface WalkInput {
  /** The joystick: right and up are positive. */
  tilt(x: number, y: number): void
  jump(): void
  /** Gives each press of Jump once. */
  read(): Controls
  dispose: Dispose
}

export function createWalkInput(): WalkInput {
  const held = trackHeldKeys(WALKING_KEYS)
  const axis = (less: string[], more: string[]): number =>
    Number(held.has(...more)) - Number(held.has(...less))
  let stick = { x: 0, y: 0 }
  let wantsJump = false

  return {
    tilt: (x, y) => void (stick = { x, y }),
    jump: () => void (wantsJump = true),
    read() {
      const jump = wantsJump
      wantsJump = false
      return { x: axis(LEFT, RIGHT) + stick.x, z: axis(FORWARD, BACK) - stick.y, jump }
    },
    dispose: disposeAll(
      held.dispose,
      onGameKey(({ code, repeat }) => {
        wantsJump ||= code === 'Space' && !repeat
        return code === 'Space'
      }),
    ),
  }
}

/** The key beside W, and the one marked E unless the layout has put that among WASD. */
function isTalkKey({ code, key }: KeyboardEvent): boolean {
  const isMarkedE = key.toLowerCase() === 'e' && !WALKING_KEYS.includes(code)
  return key === 'Enter' || code === 'KeyE' || isMarkedE
}

/** By position too, as an AZERTY keyboard needs Shift for its digits. */
function digitOf({ code, key }: KeyboardEvent): number | undefined {
  const digit = /^[1-6]$/.exec(key)?.[0] ?? /^Digit([1-6])$/.exec(code)?.[1]
  return digit === undefined ? undefined : Number(digit)
}

export function listenForTalkKeys(
  conversation: Conversation,
  isNearTeacher: ReadonlySignal<boolean>,
): Dispose {
  return onGameKey((event) => {
    if (event.repeat) return false
    const isOpen = conversation.card.peek() !== undefined
    const digit = digitOf(event)
    if (isOpen && digit) conversation.choose(digit - 1)
    else if (isOpen && event.key === 'Escape') conversation.close()
    else if (isOpen && isTalkKey(event)) conversation.moveOn()
    else if (isNearTeacher.peek() && isTalkKey(event)) conversation.open()
    else return false
    return true
  })
}
