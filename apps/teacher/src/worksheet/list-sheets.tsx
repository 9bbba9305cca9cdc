import { BLANK } from '@lexicade/word-data/gap'
import type { WordList } from '@lexicade/word-data/word-list'
import type { ComponentChildren, VNode } from 'preact'
import { Picture } from '../ui/picture.tsx'
import { planExercises, type GapFill, type Matching } from './list-exercises.ts'
import { KeySheet, PupilSheet } from './sheets.tsx'

const letterOf = (index: number): string => String.fromCharCode('a'.charCodeAt(0) + index)

function Part({ title, children }: { title: string; children: ComponentChildren }): VNode {
  return (
    <div class="sheet-part">
      <h3>{title}</h3>
      {children}
    </div>
  )
}

function MatchingTask({ entries, clues }: Matching): VNode {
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

function GapTask({ bank, sentences }: GapFill): VNode {
  return (
    <>
      <p class="word-bank">
        {bank.map((word, index) => (
          <bdi key={index}>{word}</bdi>
        ))}
      </p>
      <ol>
        {sentences.map(({ text }, index) => (
          <li key={index}>
            <b>{index + 1}.</b>
            <p dir="auto">
              {text
                .split(BLANK)
                .flatMap((part, at) =>
                  at === 0 ? [part] : [<span key={at} class="answer-line" />, part],
                )}
            </p>
          </li>
        ))}
      </ol>
    </>
  )
}

function CopyingTask({ terms }: { terms: string[] }): VNode {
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

export function ListSheets({ list, hasKey }: { list: WordList; hasKey: boolean }): VNode {
  const { matchings, gapFills, spellings } = planExercises(list)
  const parts = [
    ...matchings.map((matching) => ({
      instruction: 'Write the right letter beside each word.',
      task: <MatchingTask {...matching} />,
      answers: matching.entries.map(
        (entry) => `${letterOf(matching.clues.indexOf(entry))}) ${entry.term}`,
      ),
    })),
    ...gapFills.map((gapFill) => ({
      instruction: 'Fill each gap with a word from the box.',
      task: <GapTask {...gapFill} />,
      answers: gapFill.sentences.map(({ answer }) => answer),
    })),
  ]
  return (
    <>
      <PupilSheet title={list.title}>
        {parts.map(({ instruction, task }, index) => (
          <Part key={index} title={`Part ${index + 1}. ${instruction}`}>
            {task}
          </Part>
        ))}
        {spellings.length > 0 && (
          <Part title="Look at each word, cover it, write it, and check.">
            <CopyingTask terms={spellings} />
          </Part>
        )}
      </PupilSheet>
      {hasKey && parts.length > 0 && (
        <KeySheet title={list.title}>
          {parts.map(({ answers }, index) => (
            <Part key={index} title={`Part ${index + 1}`}>
              <p class="sheet-answers">
                {answers.map((answer, at) => (
                  <span key={at}>
                    <b>{at + 1}.</b> <bdi>{answer}</bdi>
                  </span>
                ))}
              </p>
            </Part>
          ))}
        </KeySheet>
      )}
    </>
  )
}
