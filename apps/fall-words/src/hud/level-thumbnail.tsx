import type { VNode } from 'preact'
import type { Level } from '../content/level.ts'
import { PLACES, type Place } from '../content/places.ts'
import type { Pose } from '../sim/rotation.ts'
import { BUILD_TOP, STAGE } from '../sim/stage.ts'
import { createStaticSimulation } from '../sim/static-simulation.ts'
import { drawDiagram } from '../view/diagram/diagram.ts'
import { drawGivens, type Givens } from '../view/diagram/givens.ts'
import type { Pad } from '../view/diagram/pad.ts'
import { colourOf } from '../view/element-colour.ts'
import { PALETTE } from '../view/palette.ts'
import { polygon, type Point } from '../view/points.ts'
import './level-thumbnail.css'

/** Stars and pieces are drawn a little large, to be seen at this size. */
const STAR_GROWTH = 0.3
const PIECE_OUTLINE = 0.12

export const svgTransform = ({ x, y, cos, sin }: Pose): string =>
  `matrix(${cos} ${sin} ${-sin} ${cos} ${x} ${y})`

const pathOf = (points: readonly Point[]): string =>
  `M${points.map(({ x, y }) => `${x.toFixed(2)} ${y.toFixed(2)}`).join(' ')}h0`

/** Runs of one style share a path, as a list of levels would otherwise have thousands. */
function createSvgPad(): Pad & { paths(): VNode[] } {
  const runs: { colour: string; width?: number; d: string }[] = []

  function add(colour: string, points: readonly Point[], width?: number): void {
    const last = runs.at(-1)
    if (last?.colour === colour && last.width === width) last.d += pathOf(points)
    else runs.push({ colour, width, d: pathOf(points) })
  }

  const paths = (): VNode[] =>
    runs.map(({ colour, width, d }) =>
      width ? (
        <path d={d} fill="none" stroke={colour} stroke-width={width} />
      ) : (
        <path d={d} fill={colour} />
      ),
    )
  return { line: add, fill: add, paths }
}

/** A level as flat SVG shapes, in stage units with y up. */
export function FlatElements({ elements, ...givens }: Pick<Level, 'elements'> & Givens): VNode {
  const simulation = createStaticSimulation(elements)
  const [back, front] = [createSvgPad(), createSvgPad()]
  for (const star of simulation.stars) {
    const tip = star.radius + STAR_GROWTH
    if (!star.isWaiting) front.fill(PALETTE.deepGold, polygon(star, 10, tip, 0.55 * tip))
  }
  drawDiagram({ back, front }, elements, simulation)
  drawGivens(front, givens)
  const solids = simulation.pieces.filter(({ element }) => !('open' in element && element.open))
  return (
    <g stroke-linecap="round" stroke-linejoin="round">
      {back.paths()}
      {solids.map(({ element, pose, blocks }) => (
        <g
          transform={svgTransform(pose)}
          fill={colourOf(element)}
          stroke={colourOf(element)}
          stroke-width={PIECE_OUTLINE}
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
      {front.paths()}
    </g>
  )
}

export function LevelThumbnail({
  place = 'slopes',
  ...level
}: Parameters<typeof FlatElements>[0] & { place?: Place }): VNode {
  const top = BUILD_TOP + 1.4
  return (
    <svg
      class="thumbnail"
      style={{ background: PLACES[place].sky }}
      viewBox={`${STAGE.left} ${-top} ${STAGE.width} ${top}`}
      aria-hidden="true"
    >
      <g transform="scale(1 -1)">
        <FlatElements {...level} />
      </g>
    </svg>
  )
}
