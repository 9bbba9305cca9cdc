import { replaced, spliced } from '@lexicade/engine-core/arrays'
import { Button, FileButton, LinkButton } from '@lexicade/ui-kit/button'
import { useShell } from '@lexicade/ui-kit/context'
import { DraftsDialog } from '@lexicade/ui-kit/drafts-dialog'
import { backIcon, editIcon, plusIcon, uploadIcon } from '@lexicade/ui-kit/icons'
import { UndoButtons } from '@lexicade/ui-kit/undo-buttons'
import { GROUP_COUNT, type PuzzleGroup } from '@lexicade/word-data/puzzle'
import { findPuzzleProblems } from '@lexicade/word-data/puzzle-problems'
import type { VNode } from 'preact'
import { CreditFields } from './credit-fields.tsx'
import type { Drafts } from './drafts.ts'
import { asFields, draftName, isBlankGroup, spreadLine } from './editing.ts'
import { FinishBar } from './finish-bar.tsx'
import { GroupCard } from './group-card.tsx'
import { isWholePuzzle, type Importer } from './importing.tsx'
import { useOverlaps } from './use-overlaps.ts'
import '../hud/theme.css'
import './maker.css'

const pasteIcon = 'M9 3h6v4H9zM9 5H7a2 2 0 00-2 2v12a2 2 0 002 2h10a2 2 0 002-2V7a2 2 0 00-2-2h-2'

interface MakerProps {
  drafts: Drafts
  importer: Importer
}

function Toolbar({ drafts, importer }: MakerProps): VNode {
  const { dialogs, tryOrExplain } = useShell()
  return (
    <div class="toolbar">
      <Button icon={pasteIcon} onClick={() => importer('')}>
        Paste
      </Button>
      <FileButton icon={uploadIcon} onFile={importer}>
        Open file
      </FileButton>
      <Button
        icon={editIcon}
        onClick={() =>
          dialogs.open(
            <DraftsDialog drafts={drafts} describe={(draft) => ({ name: draftName(draft) })} />,
          )
        }
      >
        Drafts
      </Button>
      <Button icon={plusIcon} onClick={() => tryOrExplain(() => drafts.create())}>
        New
      </Button>
    </div>
  )
}

export function MakerPage({ drafts, importer }: MakerProps): VNode {
  const { urlOf, tryOrExplain } = useShell()
  const draft = drafts.draft.value
  const { groups } = draft
  const problems = findPuzzleProblems(draft)
  const overlaps = useOverlaps(groups)
  const edit = (change: (all: PuzzleGroup[]) => PuzzleGroup[], field?: string): void =>
    void tryOrExplain(() => {
      const before = drafts.draft.peek()
      drafts.edit({ ...before, groups: asFields(change(before.groups)) }, field)
    })

  function paste(
    event: ClipboardEvent,
    group: PuzzleGroup,
    index: number,
    field: number | 'title',
  ): void {
    const text = event.clipboardData?.getData('text') ?? ''
    const spread = spreadLine(group, text.trim(), field)
    if (isWholePuzzle(text)) importer(text)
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
          <UndoButtons of={drafts} />
        </header>
        <Toolbar drafts={drafts} importer={importer} />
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
              overlaps={overlaps.filter((each) => each.group === index)}
              onChange={(changed, field) =>
                edit((all) => replaced(all, index, changed), `${index} ${field}`)
              }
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
        <CreditFields drafts={drafts} />
      </main>
      <FinishBar draftId={drafts.openId.value} draft={draft} problems={problems} />
    </>
  )
}
