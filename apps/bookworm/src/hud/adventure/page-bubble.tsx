import type { VNode } from 'preact'
import { asPageRound } from '../../rules/adventure/page-state.ts'
import { FEATURES } from '../../rules/adventure/page-wording.ts'
import { Bubble } from '../bubble.tsx'
import type { PageProps } from './load-page.ts'
import { remarkOnPage } from './page-remarks.ts'

/** The usual bubble, with the page's own remarks and its tiles' rules. */
export function PageBubble({ game, page }: PageProps): VNode {
  function ruleOf(cell: number): string | undefined {
    const trait = asPageRound(game.host.state.peek()).board[cell]?.trait
    return trait && trait !== 'gap' ? FEATURES[trait].rule : undefined
  }
  return (
    <Bubble
      game={game}
      remarkOn={(state) => remarkOnPage(page, asPageRound(state))}
      ruleOf={ruleOf}
    />
  )
}
