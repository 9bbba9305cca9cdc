import type { SceneOptions } from '@lexicade/ui-kit/game'
import { signal } from '@preact/signals'
import { render, type VNode } from 'preact'
import type { Game } from '../../game.ts'
import { isProjectorState } from '../../rules/quiz.ts'
import { findBoardContent } from '../lesson/board-content.ts'
import { createLessonBoard } from '../lesson/lesson-board.ts'
import { brightColour, PALETTE } from '../palette.ts'
import type { Layout } from '../scene.ts'
import { FlatFigure } from './flat-figure.tsx'
import './flat-room.css'

const FLAGS = 48
/** In pixels: what the warm-up's panels take at the top, where a low window has its buttons at the side. */
const WARM_UP_TOP = { usual: 112, low: 64 }
const LOW_WINDOW = 480
/** The floor below the rug, and the least that the room is squeezed to. */
const FLOOR = 16
const LEAST_HEIGHT = 88
/** The board's frame, as width over height. */
const BOARD_SHAPE = 2.5
const COLOURS = {
  '--wall': PALETTE.wall,
  '--panelling': PALETTE.mint,
  '--floor': PALETTE.floor,
  '--frame': PALETTE.frame,
}

function spaceIn({ scene, cardTop }: Layout): DOMRect {
  const top = innerHeight < LOW_WINDOW ? WARM_UP_TOP.low : WARM_UP_TOP.usual
  const bottom = Math.min(cardTop * innerHeight, innerHeight - FLOOR)
  return scene ?? new DOMRect(0, top, innerWidth, Math.max(LEAST_HEIGHT, bottom - top))
}

/** The board is as large as leaves the figures some room: a class needs it larger than a pupil does. */
function measuresOf({ x, y, width, height }: DOMRect, isForClass: boolean): Record<string, string> {
  const board = Math.min(
    width * (isForClass ? 0.98 : 0.9),
    height * BOARD_SHAPE * (isForClass ? 0.86 : 0.58),
  )
  const figure = Math.min(Math.max(height - board / BOARD_SHAPE, height * 0.4), board * 0.56)
  const used = Math.min(height, board / BOARD_SHAPE + figure)
  const top = y + (height - used) * 0.3
  const measures = { middle: x + width / 2, top, board, figure, feet: top + used }
  return Object.fromEntries(Object.entries(measures).map(([name, px]) => [`--${name}`, `${px}px`]))
}

/** The front of the classroom in HTML, for a browser with no WebGL 2. There is no walking in it. */
export function showFlatRoom({ container, layout, game }: SceneOptions<Game, Layout>): void {
  const { host, conversation } = game
  game.isFlat.value = true
  // First, as a lesson's play must not begin inside the board's computed signal.
  host.round.subscribe(({ content: { page } }) => void page?.playOf(game))
  const board = createLessonBoard(() => {
    const { page, lesson, quiz } = host.round.value.content
    return page && lesson ? findBoardContent(game, page.playOf(game)) : { text: quiz.title }
  })
  const size = signal(0)
  new ResizeObserver(() => size.value++).observe(container)

  function Room(): VNode {
    void size.value
    const card = conversation.card.value
    const verdict = card?.kind === 'task' ? card.feedback?.verdict : undefined
    const mood = card?.kind === 'ending' ? 'right' : verdict
    const isForClass = isProjectorState(host.state.value)
    const style = { ...COLOURS, ...measuresOf(spaceIn(layout.value), isForClass) }
    return (
      <div
        class="flat-room"
        aria-hidden="true"
        data-mood={mood}
        data-for-class={isForClass || undefined}
        style={style}
      >
        <div class="flat-bunting">
          {Array.from({ length: FLAGS }, (_, index) => (
            <i key={index} style={{ background: brightColour(index) }} />
          ))}
        </div>
        <div class="flat-floor" />
        <div class="flat-board" ref={(frame) => frame?.append(board.image)} />
        <div class="flat-rug" />
        <FlatFigure who="maya" isHappy={mood === 'right'} />
        {!isForClass && <FlatFigure who="pupil" isHappy={mood === 'right'} />}
      </div>
    )
  }

  render(<Room />, container)
}
