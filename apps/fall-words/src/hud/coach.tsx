import { Button } from '@lexicade/ui-kit/button'
import type { VNode } from 'preact'
import type { Drop } from '../sim/drops.ts'
import { Alien } from '../story/alien.tsx'
import type { Advice, Offer } from './advice.ts'
import type { Services } from './services.ts'
import './coach.css'

const LABELS: Record<Offer, string> = {
  ghost: 'Show me',
  watch: 'Watch it',
  play: 'Play it',
  edit: 'Edit',
  rewatch: 'Again',
  dismiss: 'OK',
}

interface CoachProps extends Pick<Services, 'game'> {
  advice: Advice | undefined
  /** Opens or closes the hint. */
  onHint(isOpen: boolean): void
}

/** One line of help or comfort, with what can be done next. */
export function Coach({ game, advice, onHint }: CoachProps): VNode {
  const { level, occasion, ghost, play } = game.round.value

  async function findSolution(): Promise<readonly Drop[] | undefined> {
    if (occasion.kind === 'shared') return occasion.solution
    const { SOLUTIONS } = await import('../content/level-solutions.ts')
    return SOLUTIONS[level.id]
  }

  async function showGhost(): Promise<void> {
    ghost.value = await findSolution()
    play({ type: 'retry' })
    // The failed line would hide the ghost, and typing from its start matches it.
    const offset = ghost.peek()?.[0]?.line.offset
    if (offset !== undefined) play({ type: 'hang', line: { text: '', offset } })
    onHint(true)
  }

  function watch(): void {
    const script = ghost.peek() ?? []
    function leave(): void {
      game.show(level, occasion)
      game.round.peek().ghost.value = script
      game.round.peek().play({ type: 'retry' })
    }
    game.show(level, { kind: 'replay', script, leave })
  }

  const retry = (): void => play({ type: 'retry' })
  const leave = (): void => void ('leave' in occasion && occasion.leave())
  const commands: Record<Offer, () => void> = {
    watch,
    ghost: showGhost,
    play: leave,
    edit: leave,
    rewatch: retry,
    dismiss: () => onHint(false),
  }

  return (
    <div class="coach-place" data-place={advice?.place} role="status">
      {advice && (
        <div
          class={advice.offers.length > 0 ? 'coach coach-with-offers' : 'coach'}
          key={advice.mood}
        >
          <Alien who="zib" mood={advice.mood} />
          <p>
            {advice.text} {advice.hint && <em>Hint: {advice.hint}</em>}
          </p>
          {advice.offers.length > 0 && (
            <div class="coach-offers">
              {advice.offers.map((offer, at, all) => (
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
