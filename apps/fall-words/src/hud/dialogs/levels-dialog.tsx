import { HostedSection } from '@lexicade/classroom/hosted-section'
import { OpenFileButton } from '@lexicade/classroom/open-file-button'
import { Button } from '@lexicade/ui-kit/button'
import { useShell } from '@lexicade/ui-kit/context'
import { Dialog } from '@lexicade/ui-kit/dialog'
import { calendarIcon, editIcon, helpIcon } from '@lexicade/ui-kit/icons'
import { MoreGamesButton } from '@lexicade/ui-kit/more-games'
import type { VNode } from 'preact'
import { CHAPTERS } from '../../content/levels.ts'
import { PLACES } from '../../content/places.ts'
import type { Game } from '../../game.ts'
import { placeOfChapter } from '../../view/place-of.ts'
import { heartIcon } from '../icons.ts'
import { chapterName, ChapterSection } from './chapter-section.tsx'
import { DailyDialog } from './daily-dialog.tsx'
import { HelpDialog } from './help-dialog.tsx'
import './levels-dialog.css'

function ChapterLinks(): VNode {
  return (
    <nav class="chapter-links" aria-label="Chapters">
      {CHAPTERS.map((chapter, at) => {
        const mark = chapter.id === 'extras' ? '+' : at + 1
        return (
          <Button
            aria-label={`${mark}: ${chapterName(chapter)}`}
            style={{ '--face': PLACES[placeOfChapter(chapter.id)].sky }}
            onClick={() => document.getElementById(`chapter-${chapter.id}`)?.scrollIntoView()}
          >
            {mark}
          </Button>
        )
      })}
    </nav>
  )
}

export function LevelsDialog({ game }: { game: Game }): VNode {
  const { dialogs } = useShell()
  const { host, saves } = game
  const loadStory = (): Promise<VNode> =>
    import('./story-dialog.tsx').then(({ StoryDialog }) => <StoryDialog saves={saves} />)

  const actions = (
    <>
      <Button
        icon={calendarIcon}
        variant={host.dailies.isDue.value ? 'primary' : 'plain'}
        onClick={() => dialogs.open(<DailyDialog game={game} />)}
      >
        Daily
      </Button>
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
      <div class="lx-row other-places">
        <OpenFileButton open={host.open} />
        <MoreGamesButton />
      </div>
      <ChapterLinks />
      {CHAPTERS.map((chapter) => (
        <ChapterSection game={game} chapter={chapter} />
      ))}
    </Dialog>
  )
}
