import { Clue } from '@lexicade/classroom/clue'
import { IconButton } from '@lexicade/ui-kit/button'
import { checkIcon } from '@lexicade/ui-kit/icons'
import type { VNode } from 'preact'
import { askedIn, asListRound } from '../../rules/list/list-state.ts'
import { Blanks } from './blanks.tsx'
import { ListNote } from './list-note.tsx'
import type { ListProps } from './list-page.tsx'
import './list-bubble.css'

/** A word that is its own clue must not break, so it shrinks sooner than a sentence. */
const GLIMPSE_WEIGHT = 3

/** The worm asks for a word: its clue, its blanks, and a line on how the pupil is doing. */
export function ListBubble({ game, list }: ListProps): VNode {
  const { host, speller } = game
  const state = asListRound(host.state.value)
  const item = askedIn(state)
  if (item === undefined) {
    return (
      <section class="bubble list-bubble" aria-label="Clue">
        <p class="list-thanks">Delicious! I ate the whole list.</p>
      </section>
    )
  }

  const { material } = list.assignment.course
  const { meaning = '', example = '' } = material.entries[item] ?? {}
  const { word } = speller.verdict.value
  const term = list.terms.of(item)
  return (
    <section class="bubble list-bubble" aria-label="Clue">
      <div
        class="list-clue"
        key={item}
        tabindex={0}
        style={{ '--length': meaning.length + example.length || term.text.length * GLIMPSE_WEIGHT }}
      >
        <Clue list={material} item={item} speech={list.speech} isCovered={word !== ''} />
      </div>
      <div class="list-answer">
        <Blanks term={term} word={word} isHinted={state.hint !== undefined} />
        <ListNote game={game} list={list} term={term} />
      </div>
      <IconButton
        label={`Play ${word}`.trim()}
        icon={checkIcon}
        disabled={word === ''}
        onClick={speller.submit}
      />
    </section>
  )
}
