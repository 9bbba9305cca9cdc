import { toPlainCapitals } from '@lexicade/classroom/fit/letter-grid'
import type { VNode } from 'preact'
import type { Term } from '../../rules/list/terms.ts'
import { tileLetters } from '../../rules/selection.ts'
import './blanks.css'

interface BlanksProps {
  term: Term
  /** What the pupil has spelled so far. */
  word: string
  /** Whether the first letter is given. */
  isHinted: boolean
}

/** The term's shape: a blank for each letter, with its spaces and marks. Spelling fills it in. */
export function Blanks({ term, word, isHinted }: BlanksProps): VNode {
  const hasLoneQ = /Q(?!U)/.test(term.letters)
  const spelled = [...(hasLoneQ && !term.letters.includes('QU') ? tileLetters(word) : word)]
  const overflow = 'A'.repeat(Math.max(0, spelled.length - term.letters.length))
  const parts = (toPlainCapitals(term.text) + overflow).split(' ')
  const longest = Math.max(...parts.map((part) => part.length))
  let place = 0

  function show(character: string, key: number): VNode {
    if (!/[A-Z]/.test(character)) return <i key={key}>{character}</i>
    const at = place++
    return (
      <b key={key} data-filled={at < spelled.length} data-extra={at >= term.letters.length}>
        {spelled[at] ?? (at === 0 && isHinted ? character : '')}
      </b>
    )
  }

  return (
    <p
      class="blanks"
      role="img"
      aria-label={`${term.letters.length} letters${word && `: ${[...word].join(' ')}`}`}
      style={{ '--longest': longest, '--length': parts.join(' ').length }}
    >
      {parts.map((part, key) => (
        <span key={key}>{[...part].map(show)}</span>
      ))}
    </p>
  )
}
