import type { Shell } from '@lexicade/ui-kit/context'
import { clearFragment } from '@lexicade/ui-kit/links'
import type { VNode } from 'preact'
import type { Cue } from '../audio/sound-bank.ts'
import { PlayScreen } from './play-screen.tsx'
import type { Screens, Services } from './services.ts'

const EDITOR_FRAGMENT = '#editor'
const SHARED_FRAGMENT = /^#(level|replay)=/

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
    showResult: () => dialogs.openLoaded(loadResult),
    showLevels: () =>
      dialogs.openLoaded(() =>
        import('./level-picker.tsx').then(({ LevelPicker }) => <LevelPicker {...services} />),
      ),
    showStory: () =>
      dialogs.openLoaded(() =>
        import('../story/story-dialog.tsx').then(({ StoryDialog }) => (
          <StoryDialog {...services} />
        )),
      ),
    showHelp: () =>
      dialogs.openLoaded(() =>
        import('./help-dialog.tsx').then(({ HelpDialog }) => <HelpDialog />),
      ),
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
