import { BLANK, clueMeaningOf } from '@lexicade/word-data/gap'
import type { VNode } from 'preact'
import { Picture } from '../ui/picture.tsx'
import type { GapFill, Matching } from './list-exercises.ts'

export const letterOf = (index: number): string => String.fromCharCode('a'.charCodeAt(0) + index)

export function MatchingTask({ entries, clues }: Matching): VNode {
  return (
    <div class="sheet-match">
      <ol>
        {entries.map(({ term }, index) => (
          <li key={index}>
            <b>{index + 1}.</b>
            <span class="answer-box" />
            <bdi>{term}</bdi>
          </li>
        ))}
      </ol>
      <ol>
        {clues.map(({ meaning, picture }, index) => (
          <li key={index}>
            <b>{letterOf(index)})</b>
            <Picture name={picture} size={36} />
            <bdi>{meaning}</bdi>
          </li>
        ))}
      </ol>
    </div>
  )
}

export function WritingTask({ clues }: Matching): VNode {
  return (
    <ol class="sheet-writing">
      {clues.map((entry, index) => (
        <li key={index}>
          <b>{index + 1}.</b>
          <Picture name={entry.picture} size={36} />
          <bdi>{clueMeaningOf(entry)}</bdi>
          <span class="answer-line" />
        </li>
      ))}
    </ol>
  )
}

export function GapTask({ bank, sentences, isWritten }: GapFill & { isWritten: boolean }): VNode {
  return (
    <>
      {!isWritten && (
        <p class="word-bank">
          {bank.map((word, index) => (
            <bdi key={index}>{word}</bdi>
          ))}
        </p>
      )}
      <ol>
        {sentences.map(({ text, hint }, index) => (
          <li key={index}>
            <b>{index + 1}.</b>
            <p dir="auto">
              {text
                .split(BLANK)
                .flatMap((part, at) =>
                  at === 0 ? [part] : [<span key={at} class="answer-line" />, part],
                )}
              {isWritten && (
                <>
                  {' '}
                  (<bdi>{hint}</bdi>)
                </>
              )}{' '}
            </p>
          </li>
        ))}
      </ol>
    </>
  )
}

export function CopyingTask({ terms }: { terms: string[] }): VNode {
  return (
    <ol class="sheet-copying">
      {terms.map((term, index) => (
        <li key={index}>
          <b>{index + 1}.</b>
          <bdi>{term}</bdi>
          <span class="answer-line" />
          <span class="answer-line" />
        </li>
      ))}
    </ol>
  )
}
