import { onGameKey } from '@lexicade/engine-core/keys'
import { disposeAll, type Dispose } from '@lexicade/engine-core/listen'
import { onPress, type Press } from '@lexicade/engine-core/press'
import type { Game } from './game.ts'
import { isEditing } from './routes.ts'
import { nextSelection, shownOffset, strideOf } from './rules/line-editing.ts'
import { advanceOf, layOutLine, type Line } from './sim/line.ts'
import { GRID_STEP, STAGE } from './sim/stage.ts'
import type { Scene } from './view/scene.ts'

/** Above this height a drag aims the line; below it a swipe turns to another level. */
const AIMING_FLOOR = 7.5
const LETTER_FLOOR = 10
const TAP_SLOP_PX = 6
const SWIPE_PX = 60

function letterAt(line: Line, x: number): number | undefined {
  return layOutLine(line).find(
    (letter) => Math.abs(letter.x - x) <= advanceOf(letter.char) / 2 + 0.1,
  )?.index
}

/** Steps through the hanging letters, and back to the whole line. */
export function cycleSelection({ round }: Pick<Game, 'round'>, direction: 1 | -1): void {
  const { line, selected } = round.peek().state.peek()
  round.peek().play({ type: 'select', index: nextSelection(line, selected, direction) })
}

/** The keys that do not type. Those that do belong to the on-screen keyboard. */
function listenForKeys(game: Game): Dispose {
  return onGameKey(({ key, shiftKey }) => {
    const round = game.round.peek()
    const { play, route, tools } = round
    if (isEditing(route)) return false
    // The keyboard hands the pen its own keys.
    const isTyping = /^([a-z ]|Enter|Backspace)$/i.test(key)
    if (!isTyping && tools?.pressPenKey(round, key, shiftKey)) return true
    const stride = strideOf(shiftKey)
    const commands: Record<string, () => void> = {
      ArrowLeft: () => play({ type: 'move', steps: -stride }),
      ArrowRight: () => play({ type: 'move', steps: stride }),
      ArrowUp: () => cycleSelection(game, -1),
      ArrowDown: () => cycleSelection(game, 1),
      Escape: () => play({ type: 'retry' }),
      PageUp: () => game.turn(-1),
      PageDown: () => game.turn(1),
    }
    const command = commands[key]
    command?.()
    return command !== undefined
  })
}

function listenForPointers(game: Game, { element, pointOf }: Scene): Dispose {
  /** A tap singles out a letter or lets it go, and places the caret of an empty line. */
  function tap({ x, y }: { x: number; y: number }): void {
    const { state, play } = game.round.peek()
    const { line, selected } = state.peek()
    const index = y > LETTER_FLOOR ? letterAt(line, x) : undefined
    if (line.text !== '' || y <= AIMING_FLOOR) {
      return play({ type: 'select', index: index === selected ? undefined : index })
    }
    play({ type: 'move', steps: Math.round((x - STAGE.left) / GRID_STEP) - shownOffset(line) })
  }

  function down(from: PointerEvent): Press | undefined {
    if (!from.isPrimary || isEditing(game.round.peek().route)) return undefined
    // A word list has no levels to swipe between.
    const isAiming = pointOf(from).y > AIMING_FLOOR || game.list.peek() !== undefined
    const stepLength = GRID_STEP * (game.round.peek().stride ?? 1)
    let hasMoved = false
    let stepsMade = 0

    function move(event: PointerEvent): void {
      hasMoved ||= Math.abs(event.clientX - from.clientX) > TAP_SLOP_PX
      if (!isAiming || !hasMoved) return
      const steps = Math.round((pointOf(event).x - pointOf(from).x) / stepLength)
      if (steps !== stepsMade) game.round.peek().play({ type: 'move', steps: steps - stepsMade })
      stepsMade = steps
    }

    function up(event: PointerEvent): void {
      move(event)
      if (!hasMoved) return tap(pointOf(from))
      const [across, along] = [event.clientX - from.clientX, event.clientY - from.clientY]
      const isSwipe = Math.abs(across) > Math.max(SWIPE_PX, 1.5 * Math.abs(along))
      if (isSwipe && !isAiming) game.turn(across < 0 ? 1 : -1)
    }

    return { move, up }
  }

  return onPress(element, { down })
}

export function listenForInput(game: Game, scene: Scene): Dispose {
  return disposeAll(listenForKeys(game), listenForPointers(game, scene))
}
