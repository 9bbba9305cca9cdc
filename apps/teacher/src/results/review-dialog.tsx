import { InputError } from '@lexicade/engine-core/input-error'
import { Button } from '@lexicade/ui-kit/button'
import { useShell } from '@lexicade/ui-kit/context'
import { Dialog } from '@lexicade/ui-kit/dialog'
import { Choice } from '@lexicade/ui-kit/fields'
import { Icon } from '@lexicade/ui-kit/icon'
import { plusIcon } from '@lexicade/ui-kit/icons'
import { isWordList, type Material } from '@lexicade/word-data/material'
import { LIST_LIMITS } from '@lexicade/word-data/word-list'
import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import type { Library, ListedItem } from '../library/library.ts'
import { nounOf, sizeOf, titleOf } from '../model/draft.ts'
import { mergeDrafts } from '../model/merge.ts'
import { goTo } from '../navigation/route.ts'
import { QUESTIONS, reviewGroupsOf, reviewOf } from '../record/review.ts'
import type { Difficulty } from '../record/statistics.ts'
import { languageName } from '../ui/languages.ts'
import { Tick } from '../ui/tick.tsx'

/** Ticked at first: up to this many of those that at least this share of pupils missed. */
const USUAL_SIZE = 20
const WEAK_SHARE = 0.25

function weakestOf(all: readonly Difficulty[]): Difficulty[] {
  const weak = all.filter(({ missed, asked }) => missed / asked >= WEAK_SHARE)
  return (weak.length > 0 ? weak : all).slice(0, USUAL_SIZE)
}

const groupName = (group: string): string =>
  group === QUESTIONS ? 'Questions' : `${languageName(group)} words`

function AddToDialog({ library, review }: { library: Library; review: Material }): VNode {
  const { dialogs } = useShell()
  const [problem, setProblem] = useState('')
  const targets = library.mine.value.filter(({ draft }) => isWordList(draft) === isWordList(review))

  function addTo({ id, draft }: ListedItem): void {
    try {
      library.save(id, {
        ...mergeDrafts([draft, library.pictures.toDraft(review)]),
        title: draft.title,
      })
    } catch (error) {
      if (!(error instanceof InputError)) throw error
      return setProblem(error.message)
    }
    dialogs.closeAll()
    goTo({ screen: 'edit', id })
  }

  return (
    <Dialog title={`Add ${sizeOf(review)} to…`}>
      {problem && (
        <p class="lx-problem" role="alert">
          {problem}
        </p>
      )}
      {targets.length === 0 && <p>You have no {nounOf(review)} of your own yet.</p>}
      <ul class="rows">
        {targets.map((item) => (
          <li key={item.id}>
            <button type="button" onClick={() => addTo(item)}>
              <span>
                <b dir="auto">{titleOf(item.draft)}</b>
                <small>{sizeOf(item.draft)}</small>
              </span>
              <Icon path={plusIcon} />
            </button>
          </li>
        ))}
      </ul>
    </Dialog>
  )
}

interface ReviewProps {
  library: Library
  name: string
  difficulties: readonly Difficulty[]
}

export function ReviewDialog({ library, name, difficulties }: ReviewProps): VNode {
  const { dialogs } = useShell()
  const groups = reviewGroupsOf(difficulties)
  const [group, setGroup] = useState([...groups.keys()][0] ?? '')
  const [ticked, setTicked] = useState([...groups.values()].flatMap(weakestOf))
  const shown = groups.get(group)?.slice(0, LIST_LIMITS.entries) ?? []
  const chosen = shown.filter((each) => ticked.includes(each))
  const review = reviewOf(name, chosen)
  const toggle = (item: Difficulty): void =>
    setTicked(ticked.includes(item) ? ticked.filter((each) => each !== item) : [...ticked, item])

  function make(): void {
    dialogs.closeAll()
    goTo({ screen: 'edit', id: library.add(review) })
  }

  const actions = (
    <>
      <Button
        icon={plusIcon}
        disabled={chosen.length === 0}
        onClick={() => dialogs.open(<AddToDialog library={library} review={review} />)}
      >
        Add to…
      </Button>
      <Button variant="primary" disabled={chosen.length === 0} onClick={make}>
        Make a review {group === QUESTIONS ? 'lesson' : 'list'}
      </Button>
    </>
  )
  const options = Object.fromEntries([...groups.keys()].map((each) => [each, groupName(each)]))
  return (
    <Dialog title={`Review: ${chosen.length} chosen`} actions={actions}>
      {groups.size > 1 && (
        <Choice label="Kind" options={options} value={group} onChange={setGroup} />
      )}
      <ul class="rows review">
        {shown.map((item, at) => (
          <li key={group + at}>
            <Tick
              label={item.column.label}
              isTicked={ticked.includes(item)}
              onToggle={() => toggle(item)}
            />
            <p>
              <b dir="auto">{item.column.label}</b>
              <small dir="auto">{item.column.detail}</small>
            </p>
            {item.asked > 1 && (
              <small>
                {item.missed} of {item.asked}
              </small>
            )}
          </li>
        ))}
      </ul>
    </Dialog>
  )
}
