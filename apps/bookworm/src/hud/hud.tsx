import { useBoxes } from '@lexicade/ui-kit/boxes'
import type { HudProps } from '@lexicade/ui-kit/game'
import type { VNode } from 'preact'
import type { Game } from '../game.ts'
import type { Layout } from '../view/layout.ts'
import { Bubble } from './bubble.tsx'
import { GameOver } from './game-over.tsx'
import { GhostFinger } from './ghost-finger.tsx'
import { ShelfBox } from './library/shelf-box.tsx'
import { RoundMoves } from './moves.tsx'
import { remarkOn } from './remarks.ts'
import { ScoreEffects } from './score-effects.tsx'
import { Scoreboard } from './scoreboard.tsx'
import { TileGrid } from './tile-grid.tsx'
import { Toolbar } from './toolbar.tsx'
import { WordChips } from './word-chips.tsx'
import './theme.css'
import './hud.css'

export function Hud({ game, onLayout }: HudProps<Game, Layout>): VNode {
  const root = useBoxes(
    { board: '.board', wormBox: '.worm-box', sideBox: '.side-box', shelfBox: '.shelf-box' },
    onLayout,
  )
  const { round, list, page } = game.host.round.value.content
  return (
    <div class="hud" data-list={list && ''} data-page={page && ''} ref={root}>
      <h1 class="visually-hidden">Bookworm 3D: Lexical Library</h1>
      <div class="worm-box" />
      <div class="side-box" />
      {round && <Scoreboard {...game} />}
      <div class="board" tabindex={-1} data-focus-home>
        <TileGrid {...game} />
        {round && <GhostFinger {...game} />}
        <ScoreEffects {...game} />
        {round && <GameOver game={game} />}
        {list && <list.Overlay game={game} list={list} />}
        {page && <page.Overlay game={game} page={page} />}
      </div>
      {list && <list.Panels game={game} list={list} />}
      {page && <page.Panels game={game} page={page} />}
      {round && (
        <>
          <Bubble game={game} remarkOn={remarkOn} key={game.host.round.value.key} />
          <WordChips {...game} />
          <Toolbar game={game} moves={<RoundMoves game={game} />} />
        </>
      )}
      <ShelfBox game={game} />
    </div>
  )
}
