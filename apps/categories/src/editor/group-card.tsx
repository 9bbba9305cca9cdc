import { replaced } from '@lexicade/engine-core/arrays'
import { IconButton } from '@lexicade/ui-kit/button'
import { Icon } from '@lexicade/ui-kit/icon'
import { trashIcon, upIcon, warningIcon } from '@lexicade/ui-kit/icons'
import { GROUP_COUNT, type PuzzleGroup } from '@lexicade/word-data/puzzle'
import type { PuzzleProblem } from '@lexicade/word-data/puzzle-problems'
import type { VNode } from 'preact'
import { useId } from 'preact/hooks'
import { groupColour, PALETTE } from '../view/palette.ts'
import { DRAFT_LIMITS } from './editing.ts'
import type { Overlap } from './overlaps.ts'

const DIFFICULTIES = ['Easiest', 'Medium', 'Hard', 'Trickiest']
/** What the line below the board shows without scrolling. */
const MAX_CLUE = 80
const EXAMPLE: PuzzleGroup = {
  title: 'Title, such as Birds',
  words: ['wren', 'owl', 'swift', 'crane'],
}

interface GroupCardProps {
  index: number
  group: PuzzleGroup
  problems: readonly PuzzleProblem[]
  overlaps: readonly Overlap[]
  onChange(group: PuzzleGroup, field: number | 'title' | 'clue'): void
  onPaste(event: ClipboardEvent, field: number | 'title'): void
  onMoveUp(): void
  /** Only while the draft has too many groups. */
  onRemove: (() => void) | undefined
}

function OverlapWarning({ overlaps }: Pick<GroupCardProps, 'overlaps'>): VNode {
  const fits = overlaps.map(({ word, other }) => `“${word}” may also fit group ${other + 1}.`)
  return (
    <p class="overlap">
      <Icon path={warningIcon} size={18} />
      {fits.join(' ')} Keep a trap only if the puzzle still has one answer.
    </p>
  )
}

export function GroupCard(props: GroupCardProps): VNode {
  const { index, group, problems, onChange, onPaste } = props
  const problemsId = useId()
  const name = `Group ${index + 1}`
  const field = {
    class: 'lx-field',
    dir: 'auto',
    autocomplete: 'off',
    maxlength: DRAFT_LIMITS.characters,
    'aria-describedby': problemsId,
  } as const
  const colour = index < GROUP_COUNT ? groupColour(index) : PALETTE.tile
  return (
    <section class="group-card" style={{ '--group': colour }} aria-label={name}>
      <header>
        <h2>
          {name} <small>{DIFFICULTIES[index]}</small>
        </h2>
        {index > 0 && (
          <IconButton
            label={`Move group ${index + 1} up`}
            icon={upIcon}
            variant="quiet"
            onClick={props.onMoveUp}
          />
        )}
        {props.onRemove && (
          <IconButton
            label={`Remove group ${index + 1}`}
            icon={trashIcon}
            variant="quiet"
            onClick={props.onRemove}
          />
        )}
      </header>
      <input
        {...field}
        aria-label={`${name} title`}
        aria-invalid={problems.some(({ kind }) => kind.endsWith('-title'))}
        placeholder={index === 0 ? EXAMPLE.title : 'Title'}
        value={group.title}
        onInput={(event) => onChange({ ...group, title: event.currentTarget.value }, 'title')}
        onPaste={(event) => onPaste(event, 'title')}
      />
      <div class="words">
        {group.words.map((word, at) => (
          <input
            {...field}
            key={at}
            aria-label={`${name} word ${at + 1}`}
            aria-invalid={problems.some((problem) => problem.word === at)}
            placeholder={(index === 0 && EXAMPLE.words[at]) || `Word ${at + 1}`}
            value={word}
            onInput={(event) =>
              onChange(
                { ...group, words: replaced(group.words, at, event.currentTarget.value) },
                at,
              )
            }
            onPaste={(event) => onPaste(event, at)}
          />
        ))}
      </div>
      <input
        {...field}
        class="lx-field clue"
        maxlength={MAX_CLUE}
        aria-label={`${name} clue`}
        placeholder="Clue (optional)"
        value={group.clue ?? ''}
        onInput={(event) => onChange({ ...group, clue: event.currentTarget.value }, 'clue')}
      />
      <div id={problemsId} class="problems" aria-live="polite">
        {problems.map(({ message, kind }) => (
          <p
            key={message}
            class={kind === 'short-group' || kind === 'missing-title' ? '' : 'lx-problem'}
          >
            {message}
          </p>
        ))}
        {props.overlaps.length > 0 && <OverlapWarning overlaps={props.overlaps} />}
      </div>
    </section>
  )
}
