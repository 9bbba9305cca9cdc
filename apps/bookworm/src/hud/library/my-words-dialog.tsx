import { countOf } from '@lexicade/engine-core/wording'
import { Button, IconButton } from '@lexicade/ui-kit/button'
import { useShell } from '@lexicade/ui-kit/context'
import { Dialog } from '@lexicade/ui-kit/dialog'
import { Icon } from '@lexicade/ui-kit/icon'
import { playIcon, starIcon, trashIcon, undoIcon } from '@lexicade/ui-kit/icons'
import type { Sense } from '@lexicade/word-data/definitions'
import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import type { Game } from '../../game.ts'
import type { Mark } from '../../rules/library/library.ts'
import { markOf, myWordsOf, withMark } from '../../rules/library/my-words.ts'
import { useLibrary } from './hooks.ts'
import { LookupFailure, NO_MEANING } from './lookup-failure.tsx'
import { offerList } from './offer-list.tsx'
import { StarButton } from './star-button.tsx'
import { useSenses } from './use-senses.ts'
import './entries.css'

/** Each word may need a file of meanings, so they come a page at a time. */
const PAGE = 30

function Entry({ word, senses }: { word: string; senses: Sense[] | undefined }): VNode {
  const save = useLibrary()
  const mark = markOf(save.state.value, word)
  const [markBefore, setMarkBefore] = useState<Mark>('looked-up')
  const isRemoved = mark === 'removed'
  function toggle(): void {
    setMarkBefore(mark)
    save.update((library) =>
      withMark(library, word, isRemoved ? markBefore : 'removed', Date.now()),
    )
  }
  return (
    <li data-missing={isRemoved || undefined}>
      <p>
        <b style={{ '--letters': word.length }}>{word}</b>{' '}
        {senses && (senses[0]?.text ?? NO_MEANING)}
      </p>
      {!isRemoved && <StarButton word={word} />}
      <IconButton
        variant="quiet"
        label={isRemoved ? `Put back ${word}` : `Remove ${word}`}
        icon={isRemoved ? undoIcon : trashIcon}
        onClick={toggle}
      />
    </li>
  )
}

/** The words that the player looked up or starred, which can become a word list. */
export function MyWordsDialog({ host }: Pick<Game, 'host'>): VNode {
  const shell = useShell()
  const kept = myWordsOf(useLibrary().state.value)
  const starred = kept.filter(([, mark]) => mark === 'starred').map(([word]) => word)
  const all = [...new Set([...starred, ...kept.map(([word]) => word)])]
  // Rows stay where they were when the dialog opened, so that none moves under a finger.
  const [rows] = useState(all)
  const [count, setCount] = useState(PAGE)
  const shown = rows.slice(0, count)
  const { senses, retry } = useSenses(shown)

  const listButton = (words: string[], label: string, icon: string): VNode => (
    <Button variant="primary" icon={icon} onClick={() => offerList(shell, host, words)}>
      {label}
    </Button>
  )
  const actions = all.length > 0 && (
    <>
      {listButton(all, `Make a list of ${countOf(all.length, 'word')}`, playIcon)}
      {starred.length > 0 &&
        starred.length < all.length &&
        listButton(starred, `Only the ${starred.length} starred`, starIcon)}
    </>
  )

  return (
    <Dialog title="My words" size={rows.length > 1 ? 'wide' : 'normal'} actions={actions}>
      {rows.length === 0 && (
        <p class="no-words">
          <Icon path={starIcon} size={56} filled />
          Tap a word that you have played to see what it means. Every word that you look up or star
          is kept here, to practise.
        </p>
      )}
      <LookupFailure retry={retry} />
      <ul class="entries">
        {shown.map((word) => (
          <Entry key={word} word={word} senses={senses.get(word)} />
        ))}
      </ul>
      {count < rows.length && <Button onClick={() => setCount(count + PAGE)}>Show more</Button>}
    </Dialog>
  )
}
