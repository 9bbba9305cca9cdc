import { Button, IconButton } from '@lexicade/ui-kit/button'
import { useShell } from '@lexicade/ui-kit/context'
import { backIcon, bookIcon, editIcon, playIcon, shareIcon } from '@lexicade/ui-kit/icons'
import { offerLink } from '@lexicade/ui-kit/offer-link'
import { UndoButtons } from '@lexicade/ui-kit/undo-buttons'
import type { VNode } from 'preact'
import { useLayoutEffect, useMemo, useState } from 'preact/hooks'
import * as v from 'valibot'
import { levelSchema, MOST_ELEMENTS } from '../content/level.ts'
import { LevelName } from '../hud/level-name.tsx'
import { PageSlot } from '../hud/page-slot.tsx'
import { PlayScreen } from '../hud/play-screen.tsx'
import type { Services } from '../hud/services.ts'
import { levelFragment } from '../play/links.ts'
import { createCommands, listenToEditorKeys } from './commands.ts'
import { DetailsDialog } from './details-dialog.tsx'
import { DraftsDialog, newDraftId } from './drafts-dialog.tsx'
import { DrawingBoard } from './drawing-board.tsx'
import { Inspector, Palette } from './toolbox.tsx'
import { createWorkshop, type Workshop } from './workshop.ts'
import './editor.css'

interface EditScreenProps extends Services {
  workshop: Workshop
  onTest(): void
}

function EditScreen({ workshop, onTest, game, saves, screens, page }: EditScreenProps): VNode {
  const shell = useShell()
  const { dialogs, messages } = shell
  const commands = useMemo(() => createCommands(workshop, messages), [workshop, messages])
  const level = workshop.level.value
  const solution = workshop.solution.value

  useLayoutEffect(() => game.show(level, { kind: 'draft' }), [game, level])
  useLayoutEffect(() => listenToEditorKeys(workshop, commands), [workshop, commands])

  function test(): void {
    const { issues } = v.safeParse(levelSchema, level)
    if (issues) messages.toast(issues[0].message)
    else onTest()
  }

  async function share(): Promise<void> {
    if (!solution) return messages.toast('Beat your level in a test first. Then it can be shared.')
    await offerLink(shell, { title: 'Share this level', fragment: levelFragment(level, solution) })
  }

  return (
    <div class="screen edit-screen">
      <header class="top-bar">
        <div class="top-left">
          <IconButton
            label="Back to the game"
            icon={backIcon}
            onClick={() => screens.showLevel()}
          />
          <div class="title">
            <LevelName name={level.name} />
            <p>
              {level.elements.length} of {MOST_ELEMENTS} elements
            </p>
          </div>
        </div>
        <div class="top-right">
          <UndoButtons of={workshop} />
        </div>
      </header>
      <PageSlot page={page}>
        <DrawingBoard workshop={workshop} />
      </PageSlot>
      <div class="console">
        <Palette commands={commands} />
        <div class="controls">
          <Inspector workshop={workshop} commands={commands} />
          <div class="errands">
            <IconButton
              label="Drafts"
              icon={bookIcon}
              onClick={() =>
                dialogs.open(<DraftsDialog workshop={workshop} drafts={saves.drafts} />)
              }
            />
            <IconButton
              label="Level details"
              icon={editIcon}
              onClick={() => dialogs.open(<DetailsDialog workshop={workshop} />)}
            />
            <Button icon={shareIcon} variant={solution ? 'primary' : 'plain'} onClick={share}>
              Share
            </Button>
            <Button icon={playIcon} variant={solution ? 'plain' : 'primary'} onClick={test}>
              Test
            </Button>
          </div>
        </div>
      </div>
    </div>
  )
}

/** Goes to and fro between editing a draft and playing it. */
export function Editor(services: Services): VNode {
  const { game, saves } = services
  const workshop = useMemo(() => createWorkshop(saves.drafts, newDraftId), [saves])
  const [isTesting, setTesting] = useState(false)

  useLayoutEffect(() => saves.drafts.onReplace(workshop.forgetHistory), [saves, workshop])
  useLayoutEffect(() => {
    if (!isTesting) return undefined
    game.show(workshop.level.peek(), { kind: 'trial', leave: () => setTesting(false) })
    const { attempt, level } = game.round.peek()
    return game.onEvent(({ type }) => {
      if (type !== 'solved') return
      // Another tab may have changed the draft meanwhile, and this win would prove nothing of it.
      const isSameLevel = JSON.stringify(level) === JSON.stringify(workshop.level.peek())
      if (isSameLevel) workshop.prove(attempt.peek().drops)
    })
  }, [game, workshop, isTesting])

  if (isTesting) return <PlayScreen {...services} />
  return <EditScreen {...services} workshop={workshop} onTest={() => setTesting(true)} />
}
