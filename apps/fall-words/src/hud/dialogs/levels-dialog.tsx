import { HostedSection } from '@lexicade/classroom/hosted-section'
import { OpenFileButton } from '@lexicade/classroom/open-file-button'
import { Button } from '@lexicade/ui-kit/button'
import { useShell } from '@lexicade/ui-kit/context'
import { Dialog } from '@lexicade/ui-kit/dialog'
import { editIcon, helpIcon } from '@lexicade/ui-kit/icons'
import { Stars } from '@lexicade/ui-kit/stars'
import type { VNode } from 'preact'
import type { Level } from '../../content/level.ts'
import { CHAPTERS, LEVELS } from '../../content/levels.ts'
import type { Game } from '../../game.ts'
import { ratingOf } from '../../rules/progress.ts'
import { TOP_RATING } from '../../rules/rating.ts'
import { heartIcon } from '../icons.ts'
import { LevelThumbnail } from '../level-thumbnail.tsx'
import { HelpDialog } from './help-dialog.tsx'
import './levels-dialog.css'

export function LevelsDialog({ game }: { game: Game }): VNode {
  const { dialogs } = useShell()
  const { host, saves } = game
  const progress = saves.progress.state.value
  const playing = game.round.value.level

  function tally(levels: readonly Level[]): string {
    const earned = levels.reduce((sum, { id }) => sum + ratingOf(progress, id), 0)
    return `${earned} of ${levels.length * TOP_RATING} stars`
  }

  function card(level: Level): VNode {
    const index = LEVELS.findIndex(({ id }) => id === level.id)
    return (
      <button
        type="button"
        class="level-card"
        autofocus={level === playing}
        aria-current={level === playing}
        onClick={() => host.open({ kind: 'level', number: index + 1 })}
      >
        <LevelThumbnail elements={level.elements} />
        <b>
          <span class="level-number">{index + 1}</span> {level.name}
        </b>
        <Stars of={TOP_RATING} count={ratingOf(progress, level.id)} size={16} />
      </button>
    )
  }

  const loadStory = (): Promise<VNode> =>
    import('./story-dialog.tsx').then(({ StoryDialog }) => <StoryDialog saves={saves} />)

  const actions = (
    <>
      <Button icon={heartIcon} onClick={() => dialogs.openLoaded(loadStory)}>
        Story
      </Button>
      <Button icon={editIcon} onClick={() => host.open({ kind: 'editor' })}>
        Editor
      </Button>
      <Button icon={helpIcon} onClick={() => dialogs.open(<HelpDialog />)}>
        Help
      </Button>
    </>
  )
  return (
    <Dialog title="Levels" size="wide" actions={actions} class="levels-dialog">
      <HostedSection />
      <OpenFileButton open={host.open} />
      {CHAPTERS.map(({ title, levels }, at) => (
        <section>
          <div class="chapter-head">
            <h3>
              {at + 1}. {title}
            </h3>
            <span class="lx-note">{tally(levels)}</span>
          </div>
          <div class="level-cards">{levels.map(card)}</div>
        </section>
      ))}
    </Dialog>
  )
}
