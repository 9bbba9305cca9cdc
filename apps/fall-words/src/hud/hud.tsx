import { listen } from '@lexicade/engine-core/listen'
import { useEnding } from '@lexicade/ui-kit/celebration'
import { throwConfetti } from '@lexicade/ui-kit/confetti'
import { useShell } from '@lexicade/ui-kit/context'
import type { HudProps } from '@lexicade/ui-kit/game'
import type { VNode } from 'preact'
import { useLayoutEffect } from 'preact/hooks'
import type { Game } from '../game.ts'
import type { Layout } from '../view/layout.ts'
import { PALETTE } from '../view/palette.ts'
import { showResults } from './open-dialogs.tsx'
import { PlayScreen } from './play-screen.tsx'

/** Long enough to watch the last star burst. */
const RESULTS_DELAY_MS = 1100
const CONFETTI = [PALETTE.gold, PALETTE.pink, PALETTE.lilac, PALETTE.green, PALETTE.white]

export function Hud(props: HudProps<Game, Layout>): VNode {
  const shell = useShell()
  const { game } = props
  const { content } = game.host.round.value
  useEnding(game.host, 0, () => throwConfetti(CONFETTI))
  useEnding(game.host, RESULTS_DELAY_MS, (won) => {
    if (['level', 'shared', 'daily'].includes(won.route.kind)) void showResults(shell, game)
  })
  useLayoutEffect(() => {
    void shell.ready.then(game.dictionary.load)
    return listen(window, 'online', game.dictionary.load)
  }, [])

  const Screen = content.Screen ?? PlayScreen
  return <Screen {...props} />
}
