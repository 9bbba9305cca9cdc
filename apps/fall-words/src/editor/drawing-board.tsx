import type { Press } from '@lexicade/engine-core/press'
import { usePress } from '@lexicade/ui-kit/press'
import type { VNode } from 'preact'
import { svgTransform } from '../hud/level-thumbnail.tsx'
import type { LevelElement } from '../sim/elements.ts'
import { BUILD_TOP, STAGE } from '../sim/stage.ts'
import { toStagePoint } from '../view/layout.ts'
import { distance, type Point } from '../view/points.ts'
import { dragged, elementAt, gripAt, HANDLE_RADIUS, handlesOf, outlineOf } from './handles.ts'
import type { LevelEditor } from './level-editor.ts'
import './drawing-board.css'

const OUTLINE_MARGIN = 0.14
/** A finger that only meant to select must not move anything. */
const TAP_SLOP = 0.15
const TURN_SYMBOL = 'M.13 -.1A.16 .16 0 1 0 .13 .1M.16 .22V.07H.01'
const STRETCH_SYMBOL = 'M-.18 0h.36m-.27.09L-.18 0l.09-.09m.18 0L.18 0 .09.09'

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
export function DrawingBoard({ editor }: { editor: LevelEditor }): VNode {
  const board = usePress<SVGSVGElement>({ down })
  const selection = editor.element.value
  const pointOf = (event: PointerEvent): Point =>
    toStagePoint(board.current?.getBoundingClientRect() ?? new DOMRect(), event)

  function down(event: PointerEvent): Press | undefined {
    if (!event.isPrimary) return undefined
    const from = pointOf(event)
    const { elements } = editor.level.peek()
    const grip = selection && gripAt(selection, from, elements)
    if (!grip) editor.drafts.selection.value = elementAt(elements, from)
    const element = editor.element.peek()
    if (!element) return undefined
    let hasMoved = false

    const follow = (pointer: PointerEvent): LevelElement => {
      const to = pointOf(pointer)
      hasMoved ||= distance(from, to) > TAP_SLOP
      return hasMoved ? dragged(element, grip ?? 'place', from, to) : element
    }
    return {
      move: (pointer) => editor.preview(follow(pointer)),
      up: (pointer) => editor.replace(follow(pointer)),
      cancel: editor.cancel,
    }
  }

  return (
    <svg
      ref={board}
      class="drawing-board"
      viewBox={`${STAGE.left} ${-STAGE.top} ${STAGE.width} ${STAGE.height}`}
      aria-hidden="true"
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
