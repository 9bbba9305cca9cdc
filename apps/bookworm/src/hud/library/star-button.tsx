import { Button } from '@lexicade/ui-kit/button'
import { Icon } from '@lexicade/ui-kit/icon'
import { starIcon } from '@lexicade/ui-kit/icons'
import type { VNode } from 'preact'
import { markOf, withMark } from '../../rules/library/my-words.ts'
import { useLibrary } from './hooks.ts'
import './star-button.css'

/** Stars a word in "My words". Without its star, the word stays there as one that was looked up. */
export function StarButton({ word }: { word: string }): VNode {
  const save = useLibrary()
  const isStarred = markOf(save.state.value, word) === 'starred'
  const toggle = (): void =>
    save.update((library) =>
      withMark(library, word, isStarred ? 'looked-up' : 'starred', Date.now()),
    )
  return (
    <Button
      variant="quiet"
      class="lx-button-round star-button"
      aria-label={`Star ${word}`}
      aria-pressed={isStarred}
      onClick={toggle}
    >
      <Icon path={starIcon} size={26} filled={isStarred} />
    </Button>
  )
}
