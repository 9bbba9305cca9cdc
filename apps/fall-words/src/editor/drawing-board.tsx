import type { VNode } from 'preact'
import { useRef } from 'preact/hooks'
import { svgTransform } from '../hud/level-thumbnail.tsx'
import type { LevelElement } from '../sim/elements.ts'
import { BUILD_TOP, STAGE } from '../sim/stage.ts'
import { toStagePoint } from '../view/camera.ts'
import {
  dragged,
  elementAt,
  gripAt,
  HANDLE_RADIUS,
  handlesOf,
  outlineOf,
  type Grip,
  type Point,
} from './handles.ts'
import type { Workshop } from './workshop.ts'

const OUTLINE_MARGIN = 0.14
/** A finger that only meant to select must not move anything. */
const TAP_SLOP = 0.15
const TURN_SYMBOL = 'M.13 -.1A.16 .16 0 1 0 .13 .1M.16 .22V.07H.01'
const STRETCH_SYMBOL = 'M-.18 0h.36m-.27.09L-.18 0l.09-.09m.18 0L.18 0 .09.09'

interface Drag {
  element: LevelElement
  grip: Grip
  from: Point
  hasMoved: boolean
}

function Selection({ element }: { element: LevelElement }): VNode {
  const outline = outlineOf(element)
  const [width, height] = [outline.width + 2 * OUTLINE_MARGIN, outline.height + 2 * OUTLINE_MARGIN]
  return (
    <>
      <rect
        class="outline"
        transform={svgTransform(outline.pose)}
        x={-width / 2}
        y={-height / 2}
        width={width}
        height={height}
        rx={OUTLINE_MARGIN}
      />
      {handlesOf(element).map(({ grip, x, y }) => (
        <g class="handle" data-grip={grip} transform={svgTransform({ ...outline.pose, x, y })}>
          <circle r={HANDLE_RADIUS} />
          <path
            d={grip === 'angle' ? TURN_SYMBOL : STRETCH_SYMBOL}
            transform={grip === 'height' ? 'rotate(90)' : undefined}
          />
        </g>
      ))}
    </>
  )
}

/** Lies over the stage: it takes the pointer, and draws the grid and the selection's handles. */
export function DrawingBoard({ workshop }: { workshop: Workshop }): VNode {
  const board = useRef<SVGSVGElement>(null)
  const drag = useRef<Drag | undefined>(undefined)
  const selection = workshop.element.value
  const pointOf = (event: PointerEvent): Point =>
    toStagePoint(board.current?.getBoundingClientRect() ?? new DOMRect(), event)

  function begin(event: PointerEvent): void {
    if (!event.isPrimary || event.button !== 0) return
    const from = pointOf(event)
    const grip = selection && gripAt(selection, from)
    if (!grip) workshop.selected.value = elementAt(workshop.level.peek().elements, from)
    const element = workshop.element.peek()
    drag.current = element && { element, from, grip: grip ?? 'place', hasMoved: false }
    board.current?.setPointerCapture(event.pointerId)
  }

  function follow(event: PointerEvent): LevelElement | undefined {
    const held = drag.current
    if (!held || !event.isPrimary) return undefined
    const to = pointOf(event)
    held.hasMoved ||= Math.hypot(to.x - held.from.x, to.y - held.from.y) > TAP_SLOP
    return held.hasMoved ? dragged(held.element, held.grip, held.from, to) : held.element
  }

  function move(event: PointerEvent): void {
    const element = follow(event)
    if (element) workshop.preview(element)
  }

  function end(event: PointerEvent): void {
    const element = follow(event)
    if (!element) return
    drag.current = undefined
    if (event.type === 'pointercancel') workshop.cancel()
    else workshop.replace(element)
  }

  return (
    <svg
      ref={board}
      class="drawing-board"
      viewBox={`${STAGE.left} ${-STAGE.top} ${STAGE.width} ${STAGE.height}`}
      aria-hidden="true"
      onPointerDown={begin}
      onPointerMove={move}
      onPointerUp={end}
      onPointerCancel={end}
    >
      <g transform="scale(1 -1)">
        <rect
          class="out-of-bounds"
          x={STAGE.left}
          y={BUILD_TOP}
          width={STAGE.width}
          height={STAGE.top - BUILD_TOP}
        />
        {selection && <Selection element={selection} />}
      </g>
      <text y={-(STAGE.top + BUILD_TOP) / 2 + 0.2}>Letters hang here</text>
    </svg>
  )
}
