import { replaced, spliced } from '@lexicade/engine-core/arrays'
import { Button, FileButton, LinkButton } from '@lexicade/ui-kit/button'
import { useShell } from '@lexicade/ui-kit/context'
import { backIcon, editIcon, plusIcon, uploadIcon } from '@lexicade/ui-kit/icons'
import { findPuzzleProblems } from '@lexicade/word-data/puzzle-problems'
import type { VNode } from 'preact'
import { GROUP_COUNT } from '../content/puzzle.ts'
import { DraftsDialog } from './drafts-dialog.tsx'
import type { DraftGroup } from './drafts.ts'
import { isBlankGroup, spreadLine } from './editing.ts'
import { FinishBar } from './finish-bar.tsx'
import { GroupCard } from './group-card.tsx'
import { isWholePuzzle, type Importer } from './importing.tsx'
import { PasteDialog } from './paste-dialog.tsx'
import type { Workshop } from './workshop.ts'
import '../theme.css'
import './maker.css'

const pasteIcon = 'M9 3h6v4H9zM9 5H7a2 2 0 00-2 2v12a2 2 0 002 2h10a2 2 0 002-2V7a2 2 0 00-2-2h-2'

interface MakerProps {
  workshop: Workshop
  importer: Importer
}

function Toolbar({ workshop, importer }: MakerProps): VNode {
  const { dialogs } = useShell()
  return (
    <div class="toolbar">
      <Button
        icon={pasteIcon}
        onClick={() => dialogs.open(<PasteDialog onText={importer.fromText} />)}
      >
        Paste
      </Button>
      <FileButton icon={uploadIcon} onFile={importer.fromFile}>
        Open file
      </FileButton>
      <Button icon={editIcon} onClick={() => dialogs.open(<DraftsDialog workshop={workshop} />)}>
        Drafts
      </Button>
      <Button icon={plusIcon} onClick={() => importer.attempt(() => workshop.begin([]))}>
        New
      </Button>
    </div>
  )
}

export function MakerPage({ workshop, importer }: MakerProps): VNode {
  const { urlOf } = useShell()
  const groups = workshop.groups.value
  const problems = findPuzzleProblems({ groups: [...groups] })
  const edit: Workshop['edit'] = (change) => void importer.attempt(() => workshop.edit(change))

  function paste(
    event: ClipboardEvent,
    group: DraftGroup,
    index: number,
    field: number | 'title',
  ): void {
    const text = event.clipboardData?.getData('text') ?? ''
    const spread = spreadLine(group, text.trim(), field)
    if (isWholePuzzle(text)) void importer.fromText(text)
    else if (spread) edit((all) => replaced(all, index, spread))
    else return
    event.preventDefault()
  }

  return (
    <>
      <main class="maker">
        <header>
          <LinkButton icon={backIcon} href={urlOf('./')}>
            Play
          </LinkButton>
          <h1>Make a puzzle</h1>
        </header>
        <Toolbar workshop={workshop} importer={importer} />
        {groups.length > GROUP_COUNT && (
          <p class="lx-problem surplus">
            {problems.find(({ kind }) => kind === 'group-count')?.message}
          </p>
        )}
        <div class="group-cards">
          {groups.map((group, index) => (
            <GroupCard
              key={index}
              index={index}
              group={group}
              // A group that has not been begun is not a mistake.
              problems={isBlankGroup(group) ? [] : problems.filter((each) => each.group === index)}
              onChange={(changed) => edit((all) => replaced(all, index, changed))}
              onPaste={(event, field) => paste(event, group, index, field)}
              onMoveUp={() => edit((all) => spliced(spliced(all, index, 1), index - 1, 0, group))}
              onRemove={
                groups.length > GROUP_COUNT
                  ? () => edit((all) => spliced(all, index, 1))
                  : undefined
              }
            />
          ))}
        </div>
      </main>
      <FinishBar groups={groups} problems={problems} />
    </>
  )
}
