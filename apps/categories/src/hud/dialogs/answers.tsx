import type { Puzzle } from '@lexicade/word-data/puzzle'
import type { VNode } from 'preact'
import { groupColour } from '../../view/palette.ts'

/** Each group with its wordplay explained, then the words that were there to mislead. */
export function Answers({ puzzle }: { puzzle: Puzzle }): VNode {
  const { groups, redHerrings = [], falseGroup, theme } = puzzle
  const homeOf = (word: string): string | undefined =>
    groups.find(({ words }) => words.includes(word))?.title
  return (
    <div class="lx-stack">
      {theme && <h3 dir="auto">Theme: {theme}</h3>}
      <ol class="answers">
        {groups.map(({ title, words, explanation }, group) => (
          <li key={group} style={{ '--group': groupColour(group) }}>
            <span class="group-number">{group + 1}</span>
            <div>
              <h3 dir="auto">{title}</h3>
              <p dir="auto">{words.join(', ')}</p>
              {explanation && <p class="explanation">{explanation}</p>}
            </div>
          </li>
        ))}
      </ol>
      {falseGroup && (
        <section class="herrings">
          <h3>The false group</h3>
          <p>
            <b>{falseGroup.words.join(', ')}</b> look like “{falseGroup.title}”, but each belongs to
            a different group.
          </p>
        </section>
      )}
      {redHerrings.length > 0 && (
        <section class="herrings">
          <h3>Red herrings</h3>
          {redHerrings.map(({ word, decoy }) => (
            <p key={word + decoy}>
              <b>{word}</b> could pass for “{decoy}”, but belongs in “{homeOf(word)}”.
            </p>
          ))}
        </section>
      )}
    </div>
  )
}
