import { MarkedSpelling } from '@lexicade/classroom/marked-spelling'
import { leadOf } from '@lexicade/word-data/forms'
import type { Spelling } from '@lexicade/word-data/spelling'
import type { ComponentChildren } from 'preact'
import type { Mood } from '../../content/story/characters.ts'
import type { ListPlay } from '../../game.ts'
import { MISSES_BEFORE_HELP } from '../../play/list/word-round.ts'
import { MAX_HINTS } from '../../rules/list/list-rules.ts'

export interface Feedback {
  mood: Mood
  text: ComponentChildren
}

function describeSlip(spelling: Spelling): ComponentChildren {
  const right = spelling.letters.filter(({ mark }) => mark === 'right').length
  if (right < spelling.letters.length / 2) return 'That is not the word.'
  return (
    <>
      Not quite: <MarkedSpelling spelling={{ ...spelling, verdict: 'near' }} />
    </>
  )
}

/** The first letter, after any article. */
const beginningOf = (word: string): string => word.slice(0, leadOf(word).length + 1)

function whileSpelling({ rules, state }: ListPlay): Feedback {
  const { item, slip, hints } = state.value
  const word = rules.wordOf(state.value)
  const isGiven = hints === MAX_HINTS
  const hint = hints > 0 && (
    <span>
      {isGiven ? 'Type' : 'It begins with'} <b>“{isGiven ? word : beginningOf(word)}”</b>
    </span>
  )
  if (slip === undefined) return { mood: hint ? 'sly' : 'happy', text: hint }
  const text = (
    <>
      <span>{describeSlip(rules.mark(item, slip))}</span> {hint}
    </>
  )
  return { mood: 'shy', text }
}

function whileAiming({ rules, state, word }: ListPlay): Feedback {
  const { failures, status } = word.value.state.value
  const spelling = rules.mark(state.value.item, state.value.typed)
  const mood = status === 'falling' ? 'amazed' : 'happy'
  if (failures >= MISSES_BEFORE_HELP) return { mood, text: 'It is lined up for you. Drop it!' }
  if (failures > 0) return { mood, text: 'Missed a star. Move it onto its ghost.' }
  if (spelling.verdict !== 'accents') return { mood, text: 'Right! Now aim it at the stars.' }
  const text = (
    <span>
      Mind the accents: <MarkedSpelling spelling={spelling} />
    </span>
  )
  return { mood, text }
}

/** What there is to say about the word in play. It reads signals. */
export function feedbackFor(list: ListPlay): Feedback {
  const { phase, tally, item } = list.state.value
  if (phase === 'spelling') return whileSpelling(list)
  if (phase === 'aiming') return whileAiming(list)
  const text = tally.again.includes(item) ? 'Every star! This word will come back.' : 'Every star!'
  return { mood: 'love', text }
}
