import { onGameKey, trackHeldKeys } from '@lexicade/engine-core/keys'
import { disposeAll, type Dispose } from '@lexicade/engine-core/listen'
import type { Game } from './game.ts'

const FORWARD = ['KeyW', 'ArrowUp']
const BACK = ['KeyS', 'ArrowDown']
const LEFT = ['KeyA', 'ArrowLeft']
const RIGHT = ['KeyD', 'ArrowRight']
const WALKING_KEYS = [...FORWARD, ...BACK, ...LEFT, ...RIGHT]

function listenForWalkKeys({ controls }: Game): Dispose {
  const held = trackHeldKeys(WALKING_KEYS)
  const axis = (less: string[], more: string[]): number =>
    Number(held.has(...more)) - Number(held.has(...less))
  controls.readKeys = () => ({ x: axis(LEFT, RIGHT), z: axis(FORWARD, BACK) })
  return disposeAll(
    held.dispose,
    onGameKey(({ code, repeat }) => {
      if (code === 'Space' && !repeat) controls.jump()
      return code === 'Space'
    }),
  )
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

function listenForTalkKeys({ conversation, isNearTeacher }: Game): Dispose {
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

export function listenForInput(game: Game): Dispose {
  return disposeAll(listenForWalkKeys(game), listenForTalkKeys(game))
}
