import type { Dispose } from '@lexicade/engine-core/listen'
import { throwConfetti } from '@lexicade/ui-kit/confetti'
import type { Shell } from '@lexicade/ui-kit/context'
import { clearFragment } from '@lexicade/ui-kit/links'
import type { VNode } from 'preact'
import type { Cue } from '../audio/sound-bank.ts'
import { PALETTE } from '../view/palette.ts'
import { PlayScreen } from './play-screen.tsx'
import type { Screens, Services } from './services.ts'

const EDITOR_FRAGMENT = '#editor'
const SHARED_FRAGMENT = /^#(level|replay)=/
/** Long enough to watch the last star burst. */
const RESULT_DELAY_MS = 1100
const CONFETTI = [PALETTE.gold, PALETTE.pink, PALETTE.lilac, PALETTE.green, PALETTE.white]

type Stagehand = Pick<Shell<Cue>, 'mount' | 'dialogs' | 'audio'>

interface Director extends Screens {
  /** Puts up the screen for playing whatever round is on the stage. */
  showPlay(): void
  /** Goes where the address's fragment says. */
  follow(fragment: string): Promise<void>
}

export function createScreens(shell: Stagehand, parts: Omit<Services, 'screens'>): Director {
  const { dialogs } = shell

  function showPlay(): void {
    dialogs.closeAll()
    shell.mount(<PlayScreen {...services} />)
  }

  /** A second tap, while the first is still downloading, opens nothing more. */
  async function openDialog(load: () => Promise<VNode | undefined>): Promise<void> {
    const depth = dialogs.stack.peek().length
    const dialog = await load()
    if (dialog && dialogs.stack.peek().length === depth) dialogs.open(dialog)
  }

  async function loadResult(): Promise<VNode | undefined> {
    const { ResultDialog } = await import('./result-dialog.tsx')
    const round = parts.game.round.peek()
    if (round.attempt.peek().status !== 'won') return undefined
    return (
      <ResultDialog {...services} round={round} onMessage={() => shell.audio.play('message')} />
    )
  }

  async function follow(fragment: string): Promise<void> {
    if (fragment === EDITOR_FRAGMENT) return screens.showEditor()
    const isAway = parts.game.round.peek().occasion.kind !== 'story'
    // The browser's Back button leads from a shared level to the player's own.
    if (fragment === '' && isAway) return screens.showLevel()
    if (!SHARED_FRAGMENT.test(fragment)) return
    const { openLink } = await import('../play/links.ts')
    if (isAway) parts.game.openLevel()
    showPlay()
    await openLink({ ...parts.game, openLevel: screens.showLevel }, fragment)
  }

  const screens: Director = {
    showPlay,
    follow,
    showResult: () => openDialog(loadResult),
    showLevels: () =>
      openDialog(() =>
        import('./level-picker.tsx').then(({ LevelPicker }) => <LevelPicker {...services} />),
      ),
    showStory: () =>
      openDialog(() =>
        import('../story/story-dialog.tsx').then(({ StoryDialog }) => (
          <StoryDialog {...services} />
        )),
      ),
    showHelp: () =>
      openDialog(() => import('./help-dialog.tsx').then(({ HelpDialog }) => <HelpDialog />)),
    async showEditor() {
      const { Editor } = await import('../editor/editor.tsx')
      history.replaceState(null, '', EDITOR_FRAGMENT)
      dialogs.closeAll()
      shell.mount(<Editor {...services} />)
    },
    showLevel(index) {
      clearFragment()
      parts.game.openLevel(index)
      showPlay()
    },
  }
  const services: Services = { ...parts, screens }
  return screens
}

/** Confetti at once, and the result when the stage has had its moment. */
export function celebrateWins(
  { game, screens }: Pick<Services, 'game' | 'screens'>,
  dialogs: Shell['dialogs'],
): Dispose {
  let timer: ReturnType<typeof setTimeout> | undefined
  const showResult = (): void => void (dialogs.isOpen.peek() || screens.showResult())
  return game.onEvent(({ type }) => {
    if (type !== 'solved') return
    throwConfetti(CONFETTI)
    clearTimeout(timer)
    const round = game.round.peek()
    if (round.occasion.kind === 'replay' || round.occasion.kind === 'trial') return
    timer = setTimeout(() => game.round.peek() === round && showResult(), RESULT_DELAY_MS)
  })
}
