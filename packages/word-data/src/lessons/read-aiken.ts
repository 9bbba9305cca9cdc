import { describeBadKey, letterIndex, resolveKey } from './answer-key.ts'
import type { Candidate, Reading } from './candidate.ts'

const CHOICE = /^\(?([a-z])(?:\)|\.(?=\s))(.*)$/i
const ANSWER = /^(?:correct )?answer ?[:：](.*)$/i
const EXPLANATION = /^(?:explanation|feedback) ?:(.*)$/i
const QUESTION_NUMBER = /^\d{1,3}[.)] +/

interface Block {
  row: number
  prompt: string[]
  choices: string[]
  key?: string
  explanation?: string
}

export function looksLikeAiken(text: string): boolean {
  return /^[ \t]*(?:correct )?answer ?[:：]/im.test(text) && /^[ \t]*\(?a[.)]/im.test(text)
}

function toCandidate({ row, prompt, choices, key, explanation }: Block): Candidate {
  if (choices.length === 0) return { row, reason: 'No choices, such as “A) …”, follow this line.' }
  if (key === undefined) return { row, reason: 'The question has no “ANSWER:” line.' }
  const correct = resolveKey({ row, choices, key }, ['letter', 'text', 'number'])
  if (!correct) return { row, reason: describeBadKey(key) }
  return {
    row,
    prompt: prompt.join('\n').replace(QUESTION_NUMBER, ''),
    choices,
    correct,
    explanation,
  }
}

/** Adds a line to the question being read; false when the line begins another. */
function extend(block: Block, line: string, followsGap: boolean): boolean {
  const [, explanation] = EXPLANATION.exec(line) ?? []
  const [, key] = ANSWER.exec(line) ?? []
  const [, letter, choice = ''] = CHOICE.exec(line) ?? []
  const position = letter ? letterIndex(letter) : -1
  if (explanation !== undefined) block.explanation = explanation.trim()
  else if (block.key !== undefined) return false
  else if (key !== undefined) block.key = key.trim()
  else if (position >= block.choices.length) {
    // A choice goes where its letter says, so that a missing letter cannot shift the answer.
    while (block.choices.length < position) block.choices.push('')
    block.choices.push(choice.trim())
  } else if (block.choices.length === 0 && !followsGap) block.prompt.push(line)
  else return false
  return true
}

function* readBlocks(lines: string[]): Iterable<Candidate> {
  let block: Block | undefined
  for (const [index, line] of lines.entries()) {
    if (line === '' || (block && extend(block, line, lines[index - 1] === ''))) continue
    if (block) yield toCandidate(block)
    block = { row: index + 1, prompt: [line], choices: [] }
  }
  if (block) yield toCandidate(block)
}

/** Reads Moodle's Aiken: a question, lettered choices, then “ANSWER: B”. */
export function readAiken(text: string): Reading {
  return { format: 'aiken', candidates: readBlocks(text.split('\n').map((line) => line.trim())) }
}
