import { countOf } from '@lexicade/engine-core/wording'
import { Button } from '@lexicade/ui-kit/button'
import { Dialog } from '@lexicade/ui-kit/dialog'
import { Icon } from '@lexicade/ui-kit/icon'
import { closeIcon } from '@lexicade/ui-kit/icons'
import { Stars } from '@lexicade/ui-kit/stars'
import type { VNode } from 'preact'
import { LEVEL_COUNT } from '../../content/schedule.ts'
import type { Game } from '../../game.ts'
import { nextLevel } from '../../routes.ts'
import { MAX_STARS, starsFor } from '../../rules/statistics.ts'
import { groupColour } from '../../view/palette.ts'
import './levels.css'

const LEVELS = Array.from({ length: LEVEL_COUNT }, (_, index) => index + 1)

/** Green, blue, then red, as the levels get harder. Purple is for those that are won. */
const bandColour = (level: number): string => groupColour(Math.ceil((level / LEVEL_COUNT) * 3))

export function LevelsDialog({ game }: { game: Game }): VNode {
  const progress = game.progress.state.value
  const next = nextLevel(progress)
  return (
    <Dialog title="Levels" size="wide">
      <div class="levels">
        {LEVELS.map((number) => {
          const score = progress.levels[number]
          const stars = score ? starsFor(score) : 0
          const result = stars > 0 ? countOf(stars, 'star') : 'not solved'
          const isNext = next.kind === 'level' && next.number === number
          return (
            <Button
              key={number}
              class={stars > 0 ? 'is-won' : ''}
              style={{ '--band': bandColour(number) }}
              variant={isNext ? 'primary' : 'plain'}
              autofocus={isNext}
              aria-label={`Level ${number}${score ? `, ${result}` : ''}`}
              onClick={() => game.host.open({ kind: 'level', number })}
            >
              {number}
              {stars > 0 && <Stars count={stars} of={MAX_STARS} size={12} />}
              {score && stars === 0 && <Icon path={closeIcon} size={12} />}
            </Button>
          )
        })}
      </div>
    </Dialog>
  )
}
