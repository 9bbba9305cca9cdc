import { Clue } from '@lexicade/classroom/clue'
import type { Speech } from '@lexicade/classroom/speech'
import type { VNode } from 'preact'
import type { ListPlay } from '../../game.ts'
import type { Feedback } from './feedback.tsx'
import './clue-card.css'

interface ClueCardProps {
  list: ListPlay
  speech: Speech
  feedback: Feedback
}

/** The clue while the word is spelled, and then the word with its meaning. */
export function ClueCard({ list, speech, feedback }: ClueCardProps): VNode {
  const { material } = list.assignment.course
  const state = list.state.value
  const { item, turn, phase, typed } = state
  return (
    <section class="clue-card" aria-label="Clue">
      {phase === 'spelling' ? (
        <Clue key={turn} list={material} item={item} speech={speech} isCovered={typed !== ''} />
      ) : (
        <p class="clue-answer">
          <b lang={material.lang}>{list.rules.wordOf(state)}</b>{' '}
          <bdi lang={material.meaningLang}>{material.entries[item]?.meaning}</bdi>
        </p>
      )}
      <p class="clue-feedback" role="status">
        {feedback.text}
      </p>
    </section>
  )
}
