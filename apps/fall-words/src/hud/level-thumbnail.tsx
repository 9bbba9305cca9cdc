import type { VNode } from 'preact'
import type { Level } from '../content/level.ts'
import { piecesOf } from '../sim/pieces.ts'
import type { Pose } from '../sim/rotation.ts'
import { BUILD_TOP, STAGE } from '../sim/stage.ts'
import { colourOf } from '../view/element-colour.ts'
import { PALETTE } from '../view/palette.ts'
import './level-thumbnail.css'

const STAR = 'M0 1l.35-.5.6-.2-.38-.5.02-.6L0-.6l-.59-.2.02.6-.38.5.6.2z'

export const svgTransform = ({ x, y, cos, sin }: Pose): string =>
  `matrix(${cos} ${sin} ${-sin} ${cos} ${x} ${y})`

/** Elements as flat SVG shapes, in stage units with y up. */
export function FlatElements({ elements }: Pick<Level, 'elements'>): VNode {
  return (
    <>
      {elements.flatMap(piecesOf).map(({ element, pose, blocks }) => (
        <g
          transform={svgTransform(pose)}
          fill={colourOf(element)}
          stroke={colourOf(element)}
          stroke-width="0.12"
        >
          {blocks.map((block) => {
            const { width, height, radius } = block
            return (
              <rect
                transform={svgTransform(block)}
                x={-width / 2}
                y={-height / 2}
                width={width}
                height={height}
                rx={radius}
              />
            )
          })}
        </g>
      ))}
      {elements.map(({ kind, x, y }) =>
        kind === 'star' ? (
          <path d={STAR} fill={PALETTE.deepGold} transform={`translate(${x} ${y}) scale(0.7)`} />
        ) : null,
      )}
    </>
  )
}

export function LevelThumbnail({ elements }: Pick<Level, 'elements'>): VNode {
  return (
    <svg
      class="thumbnail"
      viewBox={`${STAGE.left} ${-BUILD_TOP} ${STAGE.width} ${BUILD_TOP}`}
      aria-hidden="true"
    >
      <g transform="scale(1 -1)">
        <FlatElements elements={elements} />
      </g>
    </svg>
  )
}
