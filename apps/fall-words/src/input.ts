import { onGameKey } from '@lexicade/engine-core/keys'
import { disposeAll, listen, type Dispose } from '@lexicade/engine-core/listen'
import type { ReadonlySignal } from '@preact/signals'
import type { Game } from './play/game.ts'
import { nextSelection, shownOffset } from './rules/line-editing.ts'
import { advanceOf, layOutLine, type Line } from './sim/line.ts'
import { GRID_STEP, STAGE } from './sim/stage.ts'
import { toStagePoint, type PageBox } from './view/camera.ts'

/** Above this height a drag aims the line; below it a swipe turns to another level. */
const AIMING_FLOOR = 7.5
const LETTER_FLOOR = 10
const TAP_SLOP_PX = 6
const SWIPE_PX = 60
const LONG_STRIDE = 5

type Controls = Pick<Game, 'round' | 'turn'>

interface Gesture {
  pointerId: number
  from: PointerEvent
  isAiming: boolean
  hasMoved: boolean
  /** How far the line has been moved already. */
  steps: number
}

function letterAt(line: Line, x: number): number | undefined {
  return layOutLine(line).find(
    (letter) => Math.abs(letter.x - x) <= advanceOf(letter.char) / 2 + 0.1,
  )?.index
}

/** Steps through the hanging letters, and back to the whole line. */
export function cycleSelection({ round }: Pick<Game, 'round'>, direction: 1 | -1): void {
  const { line, selected } = round.peek().attempt.peek()
  round.peek().play({ type: 'select', index: nextSelection(line, selected, direction) })
}

/** The keys that do not type. Those that do belong to the on-screen keyboard. */
function listenToKeys(game: Controls): Dispose {
  return onGameKey(({ key, shiftKey }) => {
    const { play, occasion } = game.round.peek()
    const stride = shiftKey ? LONG_STRIDE : 1
    const commands: Record<string, () => void> = {
      ArrowLeft: () => play({ type: 'move', steps: -stride }),
      ArrowRight: () => play({ type: 'move', steps: stride }),
      ArrowUp: () => cycleSelection(game, -1),
      ArrowDown: () => cycleSelection(game, 1),
      Escape: () => play({ type: 'retry' }),
      PageUp: () => game.turn(-1),
      PageDown: () => game.turn(1),
    }
    const command = occasion.kind === 'draft' ? undefined : commands[key]
    command?.()
    return command !== undefined
  })
}

function listenToPointers(
  game: Controls,
  element: HTMLElement,
  page: ReadonlySignal<PageBox>,
): Dispose {
  let gesture: Gesture | undefined
  const pointOf = (event: PointerEvent): { x: number; y: number } =>
    toStagePoint(page.peek(), event)

  function begin(from: PointerEvent): void {
    if (!from.isPrimary || from.button !== 0 || game.round.peek().occasion.kind === 'draft') return
    element.setPointerCapture(from.pointerId)
    const isAiming = pointOf(from).y > AIMING_FLOOR
    gesture = { pointerId: from.pointerId, from, isAiming, hasMoved: false, steps: 0 }
  }

  function drag(event: PointerEvent): void {
    if (gesture?.pointerId !== event.pointerId) return
    gesture.hasMoved ||= Math.abs(event.clientX - gesture.from.clientX) > TAP_SLOP_PX
    if (!gesture.isAiming || !gesture.hasMoved) return
    const steps = Math.round((pointOf(event).x - pointOf(gesture.from).x) / GRID_STEP)
    if (steps !== gesture.steps)
      game.round.peek().play({ type: 'move', steps: steps - gesture.steps })
    gesture.steps = steps
  }

  /** A tap singles out a letter or lets it go, and places the caret of an empty line. */
  function tap({ x, y }: { x: number; y: number }): void {
    const { attempt, play } = game.round.peek()
    const { line, selected } = attempt.peek()
    const index = y > LETTER_FLOOR ? letterAt(line, x) : undefined
    if (line.text !== '' || y <= AIMING_FLOOR) {
      return play({ type: 'select', index: index === selected ? undefined : index })
    }
    play({ type: 'move', steps: Math.round((x - STAGE.left) / GRID_STEP) - shownOffset(line) })
  }

  function end(event: PointerEvent): void {
    if (gesture?.pointerId !== event.pointerId) return
    drag(event)
    const { from, isAiming, hasMoved } = gesture
    gesture = undefined
    if (!hasMoved) return tap(pointOf(from))
    const [across, down] = [event.clientX - from.clientX, event.clientY - from.clientY]
    const isSwipe = Math.abs(across) > Math.max(SWIPE_PX, 1.5 * Math.abs(down))
    if (isSwipe && !isAiming) game.turn(across < 0 ? 1 : -1)
  }

  return disposeAll(
    listen(element, 'pointerdown', begin),
    listen(element, 'pointermove', drag),
    listen(element, 'pointerup', end),
    listen(element, 'pointercancel', () => (gesture = undefined)),
  )
}

export function listenToInput(
  game: Controls,
  element: HTMLElement,
  page: ReadonlySignal<PageBox>,
): Dispose {
  return disposeAll(listenToKeys(game), listenToPointers(game, element, page))
}
