import type { Spelling } from '@lexicade/word-data/spelling'
import type { VNode } from 'preact'
import './marked-spelling.css'

const MARK_NAMES = { accent: 'check the accent', wrong: 'wrong letter', missing: 'missing letter' }
const NO_BREAK_SPACE = '\u00a0'

/** What was typed, with each slip marked. A word that is nowhere near is left unmarked. */
export function MarkedSpelling({ spelling: { verdict, letters } }: { spelling: Spelling }): VNode {
  return (
    <bdi class="marked-spelling">
      {letters.map(({ letter, mark }, at) =>
        mark === 'right' || verdict === 'wrong' ? (
          letter
        ) : (
          <mark key={at} data-mark={mark} title={MARK_NAMES[mark]}>
            {letter.trim() || NO_BREAK_SPACE}
          </mark>
        ),
      )}
    </bdi>
  )
}
