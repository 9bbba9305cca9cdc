import type { SceneOptions } from '@lexicade/ui-kit/game'
import { signal } from '@preact/signals'
import { render, type VNode } from 'preact'
import type { Game } from '../../game.ts'
import type { Tile } from '../../rules/round-state.ts'
import type { Scene } from '../hand-over.ts'
import { diamondWidth, type Layout } from '../layout.ts'
import { PALETTE } from '../palette.ts'
import { planRound } from '../plan/round-plan.ts'
import { FUSE_MS, SHAKE_MS, SLIDE_MS, VERDICT_MS } from '../timing.ts'
import { FlatRound } from './flat-round.tsx'
import './flat.css'

const FADE_MS = 260
/** The quilt lies behind the blocks, where the camera sees it this much smaller. */
const QUILT_SCALE = 0.974

const SHARED_WITH_CSS = {
  '--selected': PALETTE.selected,
  '--verdict': `${VERDICT_MS}ms`,
  '--slide': `${SLIDE_MS}ms`,
  '--shake': `${SHAKE_MS}ms`,
  '--fuse': `${FUSE_MS}ms`,
}

export interface FlatBoard extends Scene {
  /** Lets what is moving come to rest, then uncovers the canvas behind. */
  fadeAway(): Promise<void>
}

/** The whole scene in HTML and CSS. The HUD's buttons lie over it, as they do over the canvas. */
export function showFlatBoard(options: SceneOptions<Game, Layout>): FlatBoard {
  const { container, layout, reducedMotion, game } = options
  const pressed = signal<readonly Tile[]>([])
  const root = Object.assign(document.createElement('div'), { className: 'flat' })
  root.setAttribute('aria-hidden', 'true')
  // A round that another tab has changed is shown afresh, with no animation.
  const starts = signal(0)
  const stopFollowing = game.host.onReplace(() => (starts.value = starts.peek() + 1))

  function Board(): VNode {
    const round = game.round.value
    const state = round.state.value
    const diamond = diamondWidth({ width: innerWidth, height: innerHeight }) * QUILT_SCALE
    // A new board or layout is shown afresh, or its tiles would slide from their old places.
    const key = [
      round.key,
      'boardNumber' in state && state.boardNumber,
      starts.value,
      innerWidth,
      innerHeight,
    ].join()
    return (
      <div class="flat-quilt" style={{ ...SHARED_WITH_CSS, backgroundSize: `${diamond}px` }}>
        <FlatRound
          key={key}
          round={round}
          plan={planRound(round, layout.value)}
          pressed={pressed}
        />
      </div>
    )
  }

  render(<Board />, container.appendChild(root))

  return {
    pick({ clientX, clientY }) {
      const { cells, tileIn } = planRound(game.round.peek(), layout.peek())
      return tileIn(
        cells.findIndex(
          ({ x, y, width, height }) =>
            Math.abs(clientX - x) <= width / 2 && Math.abs(clientY - y) <= height / 2,
        ),
      )
    },
    press(tile, isDown) {
      const others = pressed.peek().filter((other) => other !== tile)
      pressed.value = isDown ? [...others, tile] : others
    },
    async fadeAway() {
      // A move that begins from here on is shown by both boards, in step.
      const moving = root.getAnimations({ subtree: true })
      await Promise.allSettled(moving.map(({ finished }) => finished))
      const timing = { duration: reducedMotion.peek() ? 0 : FADE_MS, fill: 'forwards' } as const
      await Promise.allSettled([root.animate({ opacity: 0 }, timing).finished])
      stopFollowing()
      render(null, root)
      root.remove()
    },
  }
}
