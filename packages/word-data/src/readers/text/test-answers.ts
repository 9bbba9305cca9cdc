import { quote } from '../../files/report.ts'
import { applyKey, letterIndex, resolveKey, type Convention } from '../answer-key.ts'
import type { Answers } from '../reading.ts'
import { trueOrFalse } from '../wording.ts'
import type { Block } from './test-blocks.ts'

const LETTER_AND_REMARK = /^\(?([a-h])(?:[.):]|\s[-–—])?\s\(?(.{2,}?)\)?$/i
const NO_KEY = 'No right answer is marked. Put a star before it, or add a line such as “ANSWER: B”.'

type Found = (Answers & { explanation?: string }) | { reason: string }

/** A mark on every choice is only how they were typed. */
export function markedChoices({ choices }: Block): number[] {
  const marked = choices.flatMap((choice, at) => (choice?.marked ? [at] : []))
  return marked.length < choices.filter(Boolean).length ? marked : []
}

/** “T” stands for True, “B - swam” repeats the choice, and “B. It is irregular.” explains it. */
function simplifyKey(key: string, choices: string[]): { key: string; explanation?: string } {
  const verdict = trueOrFalse(key)
  if (verdict) return { key: verdict.choices[verdict.correct[0] ?? 0] ?? key }
  const [, letter, remark = ''] = LETTER_AND_REMARK.exec(key) ?? []
  const repeated = resolveKey({ row: 0, choices, key: remark }, ['text'])
  if (repeated) return { key: letter && repeated.includes(letterIndex(letter)) ? letter : key }
  // In “a cat”, the letter is a word.
  return letter && !/^a \w/i.test(key) ? { key: letter, explanation: remark } : { key }
}

export function answersOf(block: Block, areLettered: boolean): Found {
  const { key = '', prompt } = block
  const choices = Array.from(block.choices, (choice) => choice?.text ?? '')
  if (choices.length === 0) {
    const isAnswer = trueOrFalse(key) ?? (key && letterIndex(key) < 0)
    return isAnswer
      ? { answer: key }
      : { reason: `No choices, such as “A) …”, follow ${quote(prompt.join(' '))}.` }
  }
  const marked = markedChoices(block)
  if (!key) return marked.length > 0 ? { choices, correct: marked } : { reason: NO_KEY }

  const areNumbered = !areLettered && block.choices[0]?.number !== undefined
  const conventions: Convention[] = [areNumbered ? 'number' : 'letter', 'text', 'number', 'letter']
  const isPlain = resolveKey({ row: 0, choices, key }, conventions) !== undefined
  const simple = isPlain ? { key } : simplifyKey(key, choices)
  const answers = applyKey({ row: 0, choices, key: simple.key }, conventions)
  if ('reason' in answers) return answers
  // Beside a key, a star on another choice is part of its text.
  const texts = choices.map((text, at) =>
    answers.correct.includes(at) ? text : (block.choices[at]?.marked ?? text),
  )
  return { choices: texts, correct: answers.correct, explanation: simple.explanation }
}
