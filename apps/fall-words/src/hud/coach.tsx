import { Button } from '@lexicade/ui-kit/button'
import type { VNode } from 'preact'
import type { SolvedLevel } from '../content/level.ts'
import type { Game } from '../game.ts'
import { replayOf, routeBack } from '../routes.ts'
import type { Drop } from '../sim/drops.ts'
import type { Advice, Offer } from './advice.ts'
import { Alien } from './story/alien.tsx'
import './coach.css'

const LABELS: Record<Offer, string> = {
  ghost: 'Show me',
  watch: 'Watch it',
  play: 'Play it',
  edit: 'Edit',
  rewatch: 'Again',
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
  const { level, route, ghost, play } = game.round.value

  function findSolution(): readonly Drop[] | undefined {
    if (route.kind === 'shared') return route.solution
    return 'solution' in level ? (level as SolvedLevel).solution : undefined
  }

  function showGhost(): void {
    ghost.value = findSolution()
    play({ type: 'retry' })
    onHint(false)
  }

  const retry = (): void => play({ type: 'retry' })
  const leave = (): Promise<void> => game.host.open(routeBack(route) ?? route)

  function watch(): void {
    retry()
    const script = [...(ghost.peek() ?? [])]
    if (route.kind === 'level' || route.kind === 'shared')
      void game.host.open(replayOf(route, script))
  }

  const commands: Record<Offer, () => void> = {
    watch,
    ghost: showGhost,
    play: leave,
    edit: leave,
    rewatch: retry,
    dismiss: () => onHint(false),
    unguide: () => (ghost.value = undefined),
  }

  // A daily has no replay, as its link would give the word away.
  const offers = advice?.offers.filter((offer) => offer !== 'watch' || route.kind !== 'daily') ?? []
  return (
    <div class="coach-place" data-place={advice?.position} role="status">
      {advice && (
        <div class={offers.length > 0 ? 'coach coach-with-offers' : 'coach'} key={advice.mood}>
          <Alien who="zib" mood={advice.mood} />
          <p>
            <span class={advice.hint && 'coach-verdict'}>{advice.text}</span>{' '}
            {advice.hint && <em>Hint: {advice.hint}</em>}
          </p>
          {offers.length > 0 && (
            <div class="coach-offers">
              {offers.map((offer, at, all) => (
                <Button
                  key={offer}
                  variant={at === all.length - 1 ? 'primary' : 'plain'}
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
