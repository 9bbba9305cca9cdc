import type { VNode } from 'preact'
import type { Game } from '../../game.ts'
import { loadPageGame, type PageGame } from '../../play/adventure/page-game.ts'
import type { WordsOf } from '../../play/words.ts'
import { asPageRound } from '../../rules/adventure/page-state.ts'
import { describePageTile } from '../../rules/adventure/page-wording.ts'
import type { Tile } from '../../rules/board.ts'
import type { RoundEvent, RoundState } from '../../rules/round-state.ts'
import type { Dressing, SceneParts } from '../../view/dressing.ts'
import { describePageEvent } from './page-announcements.ts'
import { PageDialog } from './page-dialog.tsx'
import { PageOverlay } from './page-overlay.tsx'
import { PagePanels } from './page-panels.tsx'

/** A page comes with the code that plays and shows it, which no other round downloads. */
export interface LoadedPage extends PageGame {
  /** Over the board. */
  Overlay(props: PageProps): VNode
  /** Around the board. */
  Panels(props: PageProps): VNode
  /** A dialog of its goal, stars and tiles. */
  Rules(props: PageProps): VNode
  dress(parts: SceneParts): Dressing
  /** For a screen reader, where the usual words will not do. */
  describe(event: RoundEvent, state: RoundState): string[] | undefined
  describeTile(tile: Tile): string
}

export interface PageProps {
  game: Game
  page: LoadedPage
}

export async function loadPage(wordsOf: WordsOf, number: number): Promise<LoadedPage> {
  const [page, dressPage] = await Promise.all([
    loadPageGame(wordsOf, number),
    import('../../view/scene.ts').then(({ loadPageDressing }) => loadPageDressing()),
  ])
  return {
    ...page,
    Overlay: PageOverlay,
    Panels: PagePanels,
    Rules: PageDialog,
    dress: (parts) => dressPage(page, parts),
    describe: (event, state) => describePageEvent(page, event, asPageRound(state)),
    describeTile: describePageTile,
  }
}
