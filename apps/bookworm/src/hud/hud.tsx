import type { Shell } from '@lexicade/ui-kit/context'
import { signal, type ReadonlySignal, type Signal } from '@preact/signals'
import type { VNode } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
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
import './theme.css'
import './hud.css'

function Hud({ play, onLayout }: { play: Play; onLayout(layout: Layout): void }): VNode {
  const board = useRef<HTMLDivElement>(null)
  const perch = useRef<HTMLDivElement>(null)

  useLayoutEffect(() => {
    function measure(): void {
      if (!board.current || !perch.current) return
      onLayout({
        board: board.current.getBoundingClientRect(),
        perch: perch.current.getBoundingClientRect(),
      })
    }
    const resizes = new ResizeObserver(measure)
    for (const element of [board.current?.parentElement, perch.current]) {
      if (element) resizes.observe(element)
    }
    measure()
    return () => resizes.disconnect()
  }, [])

  return (
    <div class="hud">
      <h1 class="visually-hidden">Bookworm 3D: Lexical Library</h1>
      <div class="perch" ref={perch} />
      <Scoreboard {...play} />
      <div class="board" ref={board}>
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
  return new Promise((resolve) => {
    let layout: Signal<Layout> | undefined
    function onLayout(next: Layout): void {
      layout ??= signal(next)
      layout.value = next
      resolve(layout)
    }
    shell.mount(<Hud play={play} onLayout={onLayout} />)
  })
}
