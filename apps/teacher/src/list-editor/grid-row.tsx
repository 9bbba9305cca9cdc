import { IconButton } from '@lexicade/ui-kit/button'
import { useShell } from '@lexicade/ui-kit/context'
import { Icon } from '@lexicade/ui-kit/icon'
import { bookIcon, downIcon, plusIcon, trashIcon, upIcon } from '@lexicade/ui-kit/icons'
import type { Entry } from '@lexicade/word-data/word-list'
import type { VNode } from 'preact'
import {
  englishOf,
  isEnglish,
  lacksTerm,
  TEXT_FIELDS,
  type TextField,
} from '../model/list-draft.ts'
import { PictureDialog } from '../pictures/picture-dialog.tsx'
import { pictureIcon } from '../ui/icons.ts'
import { Picture } from '../ui/picture.tsx'
import { DefinitionsDialog, needsMeaning } from './definitions-dialog.tsx'
import type { Grid } from './grid.ts'

export const LABELS = { term: 'Term', meaning: 'Meaning', example: 'Example', group: 'Group' }

const ROW_ACTIONS = [
  { action: 'insert', label: 'Insert a row below', icon: plusIcon },
  { action: 'up', label: 'Move up', icon: upIcon },
  { action: 'down', label: 'Move down', icon: downIcon },
  { action: 'delete', label: 'Delete row', icon: trashIcon },
] as const

export interface RowProps {
  grid: Grid
  row: number
  entry: Entry
  isActive: boolean
  lang: string
  meaningLang: string
}

/** On a phone the focus moves the rows, and a press must not lose its button half way. */
const keepFocus = (event: Event): void => event.preventDefault()

function TextCell({ field, ...props }: RowProps & { field: TextField }): VNode {
  const { grid, row, entry, isActive, lang, meaningLang } = props
  const { dialogs } = useShell()
  const text = entry[field] ?? ''
  const offersDefinition = field === 'meaning' && isActive && isEnglish(lang) && needsMeaning(entry)
  return (
    <div class={`cell cell-${field}`} data-text={text}>
      <textarea
        rows={1}
        dir="auto"
        lang={field === 'meaning' ? meaningLang : lang}
        autocapitalize={field === 'example' ? 'sentences' : 'none'}
        enterkeyhint="next"
        data-field={field}
        aria-label={`${LABELS[field]} ${row + 1}`}
        aria-invalid={field === 'term' && !isActive && lacksTerm(entry)}
        placeholder={LABELS[field]}
        value={text}
        onInput={({ currentTarget }) => {
          if (!grid.type({ row, field }, currentTarget.value)) currentTarget.value = text
        }}
      />
      {offersDefinition && (
        <IconButton
          variant="quiet"
          label={`Look up “${entry.term.trim()}”`}
          icon={bookIcon}
          tabindex={-1}
          onMouseDown={keepFocus}
          onClick={() => dialogs.open(<DefinitionsDialog grid={grid} rows={[row]} />)}
        />
      )}
    </div>
  )
}

function PictureCell({ grid, row, entry }: RowProps): VNode {
  const { dialogs } = useShell()
  const picture = entry.picture && grid.pictures.resolve(entry.picture)
  function choose(): void {
    dialogs.open(
      <PictureDialog
        allowsOwn
        word={englishOf(grid.drafts.draft.peek(), entry)}
        onChoose={(chosen) => grid.setPictures([{ row, picture: chosen }])}
      />,
    )
  }
  return (
    <button
      type="button"
      class="cell-picture"
      data-field="picture"
      aria-label={`${picture ? 'Change' : 'Add'} picture ${row + 1}`}
      onMouseDown={keepFocus}
      onClick={choose}
    >
      {picture ? <Picture name={picture} size={36} isDecoration /> : <Icon path={pictureIcon} />}
    </button>
  )
}

/** Tab passes these by, so that it runs from one row into the next. Each has a shortcut. */
function RowActions({ grid, row }: RowProps): VNode {
  return (
    <div class="row-actions">
      {ROW_ACTIONS.map(({ action, label, icon }) => (
        <IconButton
          key={action}
          variant="quiet"
          label={label}
          icon={icon}
          tabindex={-1}
          onMouseDown={keepFocus}
          onClick={() => grid.focus({ row: grid.act(action, row), field: 'term' })}
        />
      ))}
    </div>
  )
}

export function GridRow(props: RowProps): VNode {
  return (
    <li class="grid-row" data-row={props.row} data-active={props.isActive || undefined}>
      <span class="row-number">{props.row + 1}</span>
      {TEXT_FIELDS.map((field) => (
        <TextCell key={field} {...props} field={field} />
      ))}
      <PictureCell {...props} />
      {props.isActive && <RowActions {...props} />}
    </li>
  )
}
