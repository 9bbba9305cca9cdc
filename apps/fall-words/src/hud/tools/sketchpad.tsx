import type { Press } from '@lexicade/engine-core/press'
import { countOf } from '@lexicade/engine-core/wording'
import { IconButton } from '@lexicade/ui-kit/button'
import { useShell } from '@lexicade/ui-kit/context'
import { editIcon } from '@lexicade/ui-kit/icons'
import { usePress } from '@lexicade/ui-kit/press'
import type { VNode } from 'preact'
import { useLayoutEffect, useState } from 'preact/hooks'
import type { Round } from '../../game.ts'
import { traceStroke } from '../../rules/stroke-editing.ts'
import { BUILD_TOP, STAGE } from '../../sim/stage.ts'
import { fromGrid, toGrid, type Stroke } from '../../sim/stroke.ts'
import { toStagePoint } from '../../view/layout.ts'
import { distance } from '../../view/points.ts'
import {
  canDraw,
  cursor,
  draw,
  placeCorner,
  stepsLeft,
  strokeOf,
  togglePen,
  withCorner,
} from './pen-cursor.ts'

/** A shorter drag is a tap, and leaves the stroke as it is. */
const TAP_SLOP = 0.3
/** Bounds the work of tracing a scribble. */
const MAX_PATH_POINTS = 1000

const pointsOf = (stroke: Stroke): string =>
  stroke
    .map(fromGrid)
    .map(({ x, y }) => `${x},${-y}`)
    .join(' ')

export function PenButton({ round }: { round: Round }): VNode {
  return (
    <IconButton
      class="pen-button"
      label="Place the stroke"
      icon={editIcon}
      aria-keyshortcuts="/"
      disabled={!canDraw(round)}
      aria-pressed={cursor.value !== undefined}
      onClick={({ currentTarget }) => {
        togglePen(round)
        // Space and Enter now belong to the pen.
        currentTarget.closest<HTMLElement>('[data-focus-home]')?.focus()
      }}
    />
  )
}

/** Lies over the stage of a level with a pen. A drag draws the stroke; above it, drags still aim. */
export function Sketchpad({ round }: { round: Round }): VNode {
  const { messages } = useShell()
  const pad = usePress<SVGSVGElement>({ down })
  const [traced, setTraced] = useState<Stroke>()
  const at = cursor.value
  const stroke = strokeOf(round)
  const preview = traced ?? (at ? withCorner(round, at) : [])
  const left = `${countOf(stepsLeft(round, preview), 'step')} left`

  useLayoutEffect(() => () => void (cursor.value = undefined), [round])

  useLayoutEffect(() => {
    const corners = stroke.map(([across, up]) => `${across} across, ${up} up`).join(', to ')
    if (at) messages.announce(`Pen at ${at[0]} across, ${at[1]} up. ${left}.`)
    else if (corners) messages.announce(`Stroke from ${corners}.`)
  }, [at, stroke.length && stroke])

  function down(event: PointerEvent): Press | undefined {
    if (!event.isPrimary || !canDraw(round)) return undefined
    const { left, bottom, width } = pad.current?.getBoundingClientRect() ?? new DOMRect()
    const height = (width * STAGE.height) / STAGE.width
    const stage = { left, top: bottom - height, width, height }
    const from = toStagePoint(stage, event)
    const path = [from]

    function follow(pointer: PointerEvent): Stroke | undefined {
      const to = toStagePoint(stage, pointer)
      const isTap = path.length === 1 && distance(from, to) < TAP_SLOP
      if (isTap) return undefined
      if (path.length < MAX_PATH_POINTS) path.push(to)
      return traceStroke(path, round.level.pen?.length ?? 0)
    }

    function up(pointer: PointerEvent): void {
      const drawn = follow(pointer)
      setTraced(undefined)
      if (drawn) {
        cursor.value = undefined
        draw(round, drawn)
      } else if (cursor.peek()) placeCorner(round, toGrid(from))
    }

    return { move: (pointer) => setTraced(follow(pointer)), up, cancel: () => setTraced(undefined) }
  }

  const isDrawing = traced !== undefined || at !== undefined
  return (
    <>
      <svg
        ref={pad}
        class="sketchpad"
        viewBox={`${STAGE.left} ${-BUILD_TOP} ${STAGE.width} ${BUILD_TOP}`}
        aria-hidden="true"
      >
        <polyline class="sketch" points={pointsOf(preview)} />
        {at && <circle class="pen-cursor" r="0.3" cx={fromGrid(at).x} cy={-fromGrid(at).y} />}
      </svg>
      {canDraw(round) &&
        (isDrawing || (stroke.length < 2 && round.state.value.status === 'ready')) && (
          <p class="pen-note">
            {isDrawing ? left : 'Drag to draw one stroke'}
            {at && stroke.length < 2 && (
              <small>
                Tap, or use the arrows and Space, for each corner. Backspace undoes; Enter ends.
              </small>
            )}
          </p>
        )}
    </>
  )
}
