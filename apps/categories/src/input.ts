import { onGameKey } from '@lexicade/engine-core/keys'
import { disposeAll, listen, type Dispose } from '@lexicade/engine-core/listen'
import { GROUP_SIZE } from './content/puzzle.ts'
import type { Tile } from './rules/game.ts'
import type { Action } from './rules/step.ts'

const TILE_BUTTON = '.tile'
/** A click this soon after a pointer lifts is the browser's report of the same tap. */
const ECHO_MS = 600

const ARROW_STEPS: Readonly<Record<string, number>> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  ArrowUp: -GROUP_SIZE,
  ArrowDown: GROUP_SIZE,
}

const SHORTCUTS: Readonly<Record<string, Action>> = {
  s: { type: 'shuffle' },
  h: { type: 'hint' },
  escape: { type: 'clear' },
  backspace: { type: 'clear' },
  enter: { type: 'submit' },
}

interface InputOptions {
  dispatch(action: Action): void
  /** The tile that a ray through the pointer meets. */
  pick(pointer: PointerEvent): Tile | undefined
  press(tile: Tile, isDown: boolean): void
}

function buttonTile({ target }: Event): Tile | undefined {
  const button = target instanceof Element && target.closest<HTMLButtonElement>(TILE_BUTTON)
  return button ? Number(button.value) : undefined
}

/**
 * Pointers are followed from down to up, because two thumbs that overlap make no clicks at all.
 * Keyboards and screen readers send only a click, which goes straight through.
 */
function listenForTaps({ dispatch, pick, press }: InputOptions): Dispose {
  const held = new Map<number, Tile>()
  let liftedAt = -Infinity
  let isEchoDue = false

  function onDown(event: PointerEvent): void {
    const button = buttonTile(event)
    if (button === undefined || event.button !== 0) return
    const tile = pick(event) ?? button
    held.set(event.pointerId, tile)
    press(tile, true)
  }

  function onLift(event: PointerEvent): void {
    const tile = held.get(event.pointerId)
    if (tile === undefined) return
    held.delete(event.pointerId)
    press(tile, false)
    if (event.type === 'pointercancel') return
    liftedAt = event.timeStamp
    isEchoDue = true
    // A pointer that slid off the board or onto another tile has changed its mind.
    const isVirtual = event.clientX === 0 && event.clientY === 0
    if (isVirtual || pick(event) === tile) dispatch({ type: 'toggle', tile })
  }

  function onClick(event: MouseEvent): void {
    const tile = buttonTile(event)
    const isEcho = event.timeStamp - liftedAt < ECHO_MS && (isEchoDue || event.detail > 0)
    isEchoDue = false
    if (tile !== undefined && !isEcho) dispatch({ type: 'toggle', tile })
  }

  return disposeAll(
    listen(window, 'pointerdown', onDown),
    listen(window, 'pointerup', onLift),
    listen(window, 'pointercancel', onLift),
    listen(window, 'click', onClick),
    listen(window, 'keydown', () => (isEchoDue = false)),
  )
}

function moveFocus(step: number): void {
  const buttons = [...document.querySelectorAll<HTMLElement>(TILE_BUTTON)]
  const from = buttons.findIndex((button) => button === document.activeElement)
  buttons.at(from < 0 ? 0 : (from + step) % buttons.length)?.focus()
}

function listenForKeys(dispatch: InputOptions['dispatch']): Dispose {
  return onGameKey(({ key, repeat }) => {
    const step = ARROW_STEPS[key]
    const action = SHORTCUTS[key.toLowerCase()]
    if (step) moveFocus(step)
    if (action && !repeat) dispatch(action)
    return Boolean(step ?? action)
  })
}

export function listenForInput(options: InputOptions): Dispose {
  return disposeAll(listenForTaps(options), listenForKeys(options.dispatch))
}
