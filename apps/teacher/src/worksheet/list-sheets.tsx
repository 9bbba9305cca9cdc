import { findDistractors } from '@lexicade/word-data/distractors'
import type { Entry, WordList } from '@lexicade/word-data/word-list'
import type { ComponentChildren, VNode } from 'preact'
import { planExercises, type Exercises, type Matching } from './list-exercises.ts'
import { CopyingTask, GapTask, letterOf, MatchingTask, WritingTask } from './list-tasks.tsx'
import { KeySheet, PupilSheet } from './sheets.tsx'
import { versionsOf, type SheetOptions } from './versions.ts'

interface MarkedPart {
  instruction: string
  task: VNode
  answers: string[]
}

function Part({ title, children }: { title: string; children: ComponentChildren }): VNode {
  return (
    <div class="sheet-part">
      <h3>{title}</h3>
      {children}
    </div>
  )
}

/** Where two terms share a meaning, the key accepts either. */
function markedParts(list: WordList, exercises: Exercises, isWritten: boolean): MarkedPart[] {
  const { synonyms } = findDistractors(list)
  const termsFor = (entry: Entry): string[] => [...new Set(synonyms(list.entries.indexOf(entry)))]
  const lettersFor = ({ term }: Entry, { clues }: Matching): string[] =>
    clues.flatMap((clue, at) => (termsFor(clue).includes(term) ? letterOf(at) : []))

  const toWrite = (matching: Matching): MarkedPart => ({
    instruction: 'Write the word for each clue.',
    task: <WritingTask {...matching} />,
    answers: matching.clues.map((clue) => termsFor(clue).join(' or ')),
  })
  const toMatch = (matching: Matching): MarkedPart => ({
    instruction: 'Write the right letter beside each word.',
    task: <MatchingTask {...matching} />,
    answers: matching.entries.map(
      (entry) => `${lettersFor(entry, matching).join(' or ')}) ${entry.term}`,
    ),
  })
  return [
    ...exercises.matchings.map(isWritten ? toWrite : toMatch),
    ...exercises.gapFills.map((gapFill) => ({
      instruction: isWritten
        ? 'Write the missing word.'
        : 'Fill each gap with a word from the box.',
      task: <GapTask {...gapFill} isWritten={isWritten} />,
      answers: gapFill.sentences.map(({ answer }) => answer),
    })),
  ]
}

function KeyParts({ parts }: { parts: MarkedPart[] }): VNode {
  return (
    <>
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
    </>
  )
}

export function ListSheets({ list, ...options }: SheetOptions & { list: WordList }): VNode {
  const sheets = versionsOf(options).map((version) => {
    const exercises = planExercises(list, version)
    const parts = markedParts(list, exercises, options.isWritten)
    return { head: { title: list.title, version }, parts, spellings: exercises.spellings }
  })
  const keys = sheets.filter(({ parts }) => options.hasKey && parts.length > 0)
  return (
    <>
      {sheets.map(({ head, parts, spellings }, at) => (
        <PupilSheet key={at} {...head}>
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
      ))}
      {keys.map(({ head, parts }, at) => (
        <KeySheet key={at} {...head}>
          <KeyParts parts={parts} />
        </KeySheet>
      ))}
    </>
  )
}
