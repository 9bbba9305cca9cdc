import { onGameKey } from '@lexicade/engine-core/keys'
import { disposeAll, type Dispose } from '@lexicade/engine-core/listen'
import { onPress } from '@lexicade/engine-core/press'
import type { Game } from './game.ts'
import { MARKS } from './rules/marks.ts'
import type { Tile } from './rules/round-state.ts'
import type { Action } from './rules/step.ts'
import type { Scene } from './view/hand-over.ts'

const TILE_BUTTON = '.tile'

const ARROW_STEPS: Readonly<Record<string, [across: number, down: number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
}

const SHORTCUTS: Readonly<Record<string, Action>> = {
  s: { type: 'shuffle' },
  h: { type: 'hint' },
  escape: { type: 'clear' },
  backspace: { type: 'clear' },
  enter: { type: 'submit' },
}

function buttonTile({ target }: Event): Tile | undefined {
  const button = target instanceof Element && target.closest<HTMLButtonElement>(TILE_BUTTON)
  return button ? Number(button.value) : undefined
}

function listenForTaps({ host, pen }: Game, { pick, press }: Scene): Dispose {
  function toggle(tile: Tile): void {
    const mark = pen.peek()
    host.dispatch(mark ? { type: 'mark', tile, mark } : { type: 'toggle', tile })
  }
  return onPress(document.body, {
    down(event) {
      const button = buttonTile(event)
      if (button === undefined) return undefined
      const tile = pick(event) ?? button
      press(tile, true)
      return {
        cancel: () => press(tile, false),
        up(lift) {
          press(tile, false)
          // A screen reader's pointer has no position. A real one may have slid off the tile.
          const isVirtual = lift.clientX === 0 && lift.clientY === 0
          if (isVirtual || pick(lift) === tile) toggle(tile)
        },
      }
    },
    click(event) {
      const tile = buttonTile(event)
      if (tile !== undefined) toggle(tile)
    },
  })
}

function moveFocus([across, down]: [number, number]): void {
  const buttons = [...document.querySelectorAll<HTMLElement>(TILE_BUTTON)]
  const columns = buttons.filter(({ offsetTop }) => offsetTop === buttons[0]?.offsetTop).length
  const step = across + down * columns
  const from = buttons.findIndex((button) => button === document.activeElement)
  buttons.at(from < 0 ? 0 : (from + step) % buttons.length)?.focus()
}

/** The keys 1 to 4 mark the tile that has the focus. */
function markAction(event: KeyboardEvent): Action | undefined {
  const tile = buttonTile(event)
  const mark = MARKS.find((each) => String(each) === event.key)
  return mark && tile !== undefined ? { type: 'mark', tile, mark } : undefined
}

function listenForKeys({ host, pen }: Game): Dispose {
  return onGameKey((event) => {
    const { key, repeat } = event
    if (key === 'Escape' && pen.peek()) {
      pen.value = undefined
      return true
    }
    const step = ARROW_STEPS[key]
    const action = markAction(event) ?? SHORTCUTS[key.toLowerCase()]
    if (step) moveFocus(step)
    if (action && !repeat) host.dispatch(action)
    return Boolean(step ?? action)
  })
}

export function listenForInput(game: Game, scene: Scene): Dispose {
  return disposeAll(listenForTaps(game, scene), listenForKeys(game))
}
