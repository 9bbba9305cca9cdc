import type { Dispose } from '@lexicade/engine-core/listen'
import { afterCelebration } from '@lexicade/ui-kit/celebration'
import { throwConfetti } from '@lexicade/ui-kit/confetti'
import type { Shell } from '@lexicade/ui-kit/context'
import { PALETTE } from '../view/palette.ts'
import type { Services } from './services.ts'

/** Long enough to watch the last star burst. */
const RESULT_DELAY_MS = 1100
const CONFETTI = [PALETTE.gold, PALETTE.pink, PALETTE.lilac, PALETTE.green, PALETTE.white]

/** Confetti at once, and the result when the stage has had its moment. */
export function celebrateWins(
  { game, screens }: Pick<Services, 'game' | 'screens'>,
  dialogs: Shell['dialogs'],
): Dispose {
  return game.onEvent(({ type }) => {
    if (type !== 'solved') return
    throwConfetti(CONFETTI)
    const round = game.round.peek()
    if (round.occasion.kind === 'replay' || round.occasion.kind === 'trial') return
    afterCelebration(
      dialogs,
      RESULT_DELAY_MS,
      () => game.round.peek() === round && screens.showResult(),
    )
  })
}
