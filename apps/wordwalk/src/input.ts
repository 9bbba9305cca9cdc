import { onGameKey, trackHeldKeys } from '@lexicade/engine-core/keys'
import { disposeAll, type Dispose } from '@lexicade/engine-core/listen'
import type { Game } from './game.ts'
import { canTalk } from './play/conversation.ts'
import { digitOf } from './play/keys.ts'

const FORWARD = ['KeyW', 'ArrowUp']
const BACK = ['KeyS', 'ArrowDown']
const LEFT = ['KeyA', 'ArrowLeft']
const RIGHT = ['KeyD', 'ArrowRight']
const WALKING_KEYS = [...FORWARD, ...BACK, ...LEFT, ...RIGHT]

/** The projector has keys of its own. */
const isOnProjector = (host: Game['host']): boolean =>
  host.round.peek().content.lesson?.course.options.mode === 'projector'

function listenForWalkKeys({ controls, host }: Game): Dispose {
  const held = trackHeldKeys(WALKING_KEYS)
  const axis = (less: string[], more: string[]): number =>
    Number(held.has(...more)) - Number(held.has(...less))
  controls.readKeys = () => ({ x: axis(LEFT, RIGHT), z: axis(FORWARD, BACK) })
  return disposeAll(
    held.dispose,
    onGameKey(({ code, repeat }) => {
      if (isOnProjector(host)) return false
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

function listenForTalkKeys(game: Game): Dispose {
  const { host, conversation } = game
  return onGameKey((event) => {
    if (event.repeat || isOnProjector(host)) return false
    const card = conversation.card.peek()
    const task = card?.kind === 'task' ? card.task : undefined
    const choice =
      task?.kind === 'choice' && !task.isWalked && task.choices[(digitOf(event) ?? 0) - 1]
    if (choice) conversation.answer(choice.value)
    else if (card && event.key === 'Escape') conversation.close()
    else if (card && isTalkKey(event)) return conversation.moveOn()
    else if (!card && canTalk(game) && isTalkKey(event)) conversation.open()
    else return false
    return true
  })
}

export function listenForInput(game: Game): Dispose {
  return disposeAll(listenForWalkKeys(game), listenForTalkKeys(game))
}
