import { Button } from '@lexicade/ui-kit/button'
import type { VNode } from 'preact'
import type { Game } from '../game.ts'
import { replayOf } from '../routes.ts'
import { solutionOf, type Advice, type Offer } from './advice.ts'
import { Alien } from './story/alien.tsx'
import './coach.css'

const LABELS: Record<Offer, string> = {
  ghost: 'Show me',
  watch: 'Watch it',
  edit: 'Edit',
  dismiss: 'OK',
  unguide: 'Hide',
}

interface CoachProps {
  game: Game
  advice: Advice | undefined
  /** Opens or closes the hint. */
  onHint(isOpen: boolean): void
}

/** One line of help or comfort, with what can be done next. */
export function Coach({ game, advice, onHint }: CoachProps): VNode {
  const round = game.round.value
  const { route, ghost, play } = round
  const retry = (): void => play({ type: 'retry' })

  function showGhost(): void {
    ghost.value = solutionOf(round)
    retry()
    onHint(false)
  }

  function watch(): void {
    retry()
    const script = [...(ghost.peek() ?? [])]
    if (route.kind === 'level' || route.kind === 'shared')
      void game.host.open(replayOf(route, script))
  }

  const commands: Record<Offer, () => void> = {
    watch,
    ghost: showGhost,
    edit: game.leave,
    dismiss: () => onHint(false),
    unguide: () => (ghost.value = undefined),
  }

  const offers = advice?.offers ?? []
  return (
    <div class="coach-place" role="status">
      {advice && (
        <div class={offers.length > 0 ? 'coach coach-with-offers' : 'coach'} key={advice.mood}>
          <Alien who="zib" mood={advice.mood} />
          <p>
            <span class={advice.hint && 'coach-verdict'}>{advice.text}</span>{' '}
            {advice.hint && <em>Hint: {advice.hint}</em>}
          </p>
          {offers.length > 0 && (
            <div class="coach-offers">
              {offers.map((offer) => (
                <Button
                  key={offer}
                  variant={offer === 'dismiss' || offer === 'unguide' ? 'plain' : 'primary'}
                  onClick={commands[offer]}
                >
                  {LABELS[offer]}
                </Button>
              ))}
            </div>
          )}
        </div>
      )}
    </div>
  )
}
