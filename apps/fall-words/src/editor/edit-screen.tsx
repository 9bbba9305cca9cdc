import type { Store } from '@lexicade/engine-core/store'
import { Button, IconButton } from '@lexicade/ui-kit/button'
import { useShell } from '@lexicade/ui-kit/context'
import { DraftsDialog } from '@lexicade/ui-kit/drafts-dialog'
import type { HudProps } from '@lexicade/ui-kit/game'
import { backIcon, bookIcon, editIcon, playIcon, shareIcon } from '@lexicade/ui-kit/icons'
import { offerLink } from '@lexicade/ui-kit/offer-link'
import { UndoButtons } from '@lexicade/ui-kit/undo-buttons'
import type { VNode } from 'preact'
import { useLayoutEffect, useMemo } from 'preact/hooks'
import { MAX_ELEMENTS } from '../content/level.ts'
import type { Game } from '../game.ts'
import { LevelName, shownName } from '../hud/level-name.tsx'
import { LevelThumbnail } from '../hud/level-thumbnail.tsx'
import { StageBox } from '../hud/stage-box.tsx'
import type { Draft } from '../rules/drafts.ts'
import type { Layout } from '../view/layout.ts'
import { createCommands, listenForEditorKeys } from './commands.ts'
import { DetailsDialog } from './details-dialog.tsx'
import { DrawingBoard } from './drawing-board.tsx'
import { createLevelEditor, obstacleToSharing, type LevelEditor } from './level-editor.ts'
import { RulesDialog } from './rules-dialog.tsx'
import { Inspector, Palette } from './toolbox.tsx'
import './editor.css'

const rulesIcon = 'M3 19h5m2 0h4m2 0h5M8.5 15L12 5l3.5 10m-6-3h5'

type ScreenProps = HudProps<Game, Layout>

const describeDraft = ({
  level,
  solution,
}: Draft): { name: string; note: string; picture: VNode } => ({
  name: shownName(level.name),
  note: obstacleToSharing({ level, solution })
    ? `Not beaten ${solution ? 'within par ' : ''}yet`
    : 'Beaten: ready to share',
  picture: <LevelThumbnail {...level} />,
})

function EditScreen({
  editor,
  game: { host },
  onLayout,
}: ScreenProps & { editor: LevelEditor }): VNode {
  const shell = useShell()
  const { dialogs, messages } = shell
  const commands = useMemo(() => createCommands(editor, messages), [editor, messages])
  const level = editor.level.value
  const { drafts } = editor
  const { solution = [] } = drafts.draft.value
  const obstacle = obstacleToSharing(drafts.draft.value)
  const route = { kind: 'editor', draft: drafts.openId.value } as const

  useLayoutEffect(() => void host.redirect(route), [route.draft])
  useLayoutEffect(() => listenForEditorKeys(editor, commands), [editor, commands])

  async function share(): Promise<void> {
    if (obstacle) return messages.toast(obstacle)
    const fragment = host.linkTo({ kind: 'shared', level, solution })
    await offerLink(shell, { title: 'Share this level', fragment })
  }

  const draftsDialog = <DraftsDialog drafts={drafts} describe={describeDraft} />
  const opener = (caption: string, label: string, icon: string, dialog: VNode): VNode => (
    <Button class="opener" aria-label={label} icon={icon} onClick={() => dialogs.open(dialog)}>
      {caption}
    </Button>
  )

  return (
    <div class="screen edit-screen" tabindex={-1} data-focus-home>
      <header class="top-bar">
        <div class="top-left">
          <IconButton label="Back to the game" icon={backIcon} onClick={host.openHome} />
          <div class="title">
            <LevelName name={level.name} />
            <p>
              {level.elements.length} of {MAX_ELEMENTS} elements
            </p>
          </div>
        </div>
        <div class="top-right">
          <UndoButtons of={drafts} />
        </div>
      </header>
      <StageBox onLayout={onLayout}>
        <DrawingBoard editor={editor} />
      </StageBox>
      <div class="console">
        <Palette commands={commands} />
        <div class="controls">
          <Inspector editor={editor} commands={commands} />
          <div class="editor-actions">
            {opener('Drafts', 'Drafts', bookIcon, draftsDialog)}
            {opener('Details', 'Level details', editIcon, <DetailsDialog editor={editor} />)}
            {opener('Rules', 'Level rules', rulesIcon, <RulesDialog editor={editor} />)}
            <Button icon={shareIcon} variant={obstacle ? 'plain' : 'primary'} onClick={share}>
              Share
            </Button>
            <Button
              icon={playIcon}
              variant={obstacle ? 'primary' : 'plain'}
              onClick={() => host.open({ ...route, play: 'test' })}
            >
              Test
            </Button>
          </div>
        </div>
      </div>
    </div>
  )
}

/** The editor with its screen. It is made once, so that Undo outlasts a test. */
export type EditorPage = LevelEditor & { Screen(props: ScreenProps): VNode }

export function createEditorPage(save: Store<Draft[]>): EditorPage {
  const editor = createLevelEditor(save)
  return { ...editor, Screen: (props) => <EditScreen {...props} editor={editor} /> }
}
