import { mountMeasured, useBoxes } from '@lexicade/ui-kit/boxes'
import type { Shell } from '@lexicade/ui-kit/context'
import type { ReadonlySignal } from '@preact/signals'
import type { VNode } from 'preact'
import type { Layout } from '../layout.ts'
import { Bubble } from './bubble.tsx'
import { Cheers } from './cheers.tsx'
import { Curtain } from './curtain.tsx'
import { GhostFinger } from './ghost-finger.tsx'
import type { Play } from './play.ts'
import { Scoreboard } from './scoreboard.tsx'
import { TileGrid } from './tile-grid.tsx'
import { Toolbar } from './toolbar.tsx'
import { WordSlips } from './word-slips.tsx'
import '../theme.css'
import './hud.css'

function Hud({ play, onLayout }: { play: Play; onLayout(layout: Layout): void }): VNode {
  const root = useBoxes({ board: '.board', perch: '.perch' }, onLayout)
  return (
    <div class="hud" ref={root}>
      <h1 class="visually-hidden">Bookworm 3D: Lexical Library</h1>
      <div class="perch" />
      <Scoreboard {...play} />
      <div class="board">
        <TileGrid {...play} />
        <GhostFinger {...play} />
        <Cheers {...play} />
        <Curtain {...play} />
      </div>
      <Bubble {...play} />
      <WordSlips {...play} />
      <Toolbar {...play} />
    </div>
  )
}

/** Shows the HUD, and resolves once it knows where the board and the worm belong. */
export function mountHud(shell: Pick<Shell, 'mount'>, play: Play): Promise<ReadonlySignal<Layout>> {
  return mountMeasured(shell, (report) => <Hud play={play} onLayout={report} />)
}
