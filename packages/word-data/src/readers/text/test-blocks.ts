import { asks, unbold, unmark } from '../wording.ts'
import type { Line } from './test-lines.ts'

interface Choice {
  text: string
  marked?: string
}

/** A question as it was typed, or else text that stands between questions. */
export interface Block {
  row: number
  /** It began with a number or “Q:”. */
  isLabelled: boolean
  number?: number
  followsGap: boolean
  prompt: string[]
  /** Each stands where its letter says, so that a missing letter cannot shift the answer. */
  choices: (Choice | undefined)[]
  key?: string
  explanation?: string
}

function toChoice(text: string): Choice {
  return unmark(text) === text ? { text } : { text: unmark(text), marked: unbold(text) }
}

/** Whether a numbered line is the block's next choice, and not the next question. */
function isNumberedChoice(block: Block, line: Line, next: Line | undefined): boolean {
  if (line.kind !== 'question' || line.number !== block.choices.length + 1 || asks(line.text)) return false
  if (line.number > 1) return !line.followsGap && !(next?.kind === 'question' && next.number === 1)
  const mayAsk = block.isLabelled || asks(block.prompt.join(' ')) || !line.followsGap
  return mayAsk && next?.kind === 'question' && next.number === 2
}

/** Adds a line to the block being read. Gives false when the line begins another. */
function extend(block: Block, line: Line, next: Line | undefined, hasLabels: boolean): boolean {
  const { choices, prompt } = block
  if (line.kind === 'explanation') {
    block.explanation = line.text
    return true
  }
  if (block.key === '' && line.kind !== 'question') block.key = line.kind === 'choice' ? `${'abcdefgh'[line.position ?? 0]}) ${line.text}` : line.text
  else if (block.key !== undefined) return false
  else if (line.kind === 'key') block.key = line.text
  else if (line.kind === 'choice') {
    const position = line.position ?? choices.length
    // A letter far from its turn is an initial, or a Roman numeral.
    if (position > choices.length + 2) return choices.length === 0 && prompt.push(`${line.text}`) > 0
    if (choices[position]) return false
    choices[position] = line
  } else if (line.kind === 'question') {
    if (hasLabels || !isNumberedChoice(block, line, next)) return false
    choices.push(toChoice(line.text))
  } else return extendByText(block, line, next, hasLabels)
  return true
}

function extendByText(block: Block, line: Line, next: Line | undefined, hasLabels: boolean): boolean {
  const { choices, prompt } = block
  const last = choices.at(-1)
  const [, answer] = /^(?:a\d{0,3}|r) ?:(.+)$/i.exec(line.text) ?? []
  const isDialogue = /^b ?:/i.test(next?.text ?? '')
  const isAsked = asks(prompt.at(-1) ?? '') || (block.isLabelled && prompt.join('') !== '')
  if (answer && block.isLabelled && !isDialogue && (last || next?.kind !== 'choice')) block.key = answer.trim()
  else if (!hasLabels && isAsked && !asks(line.text) && !(last && line.followsGap)) choices.push(toChoice(line.text))
  else if (!last && (block.isLabelled || !line.followsGap)) prompt.push(unbold(line.text))
  else if (last && hasLabels && !line.followsGap && continuesChoices(next)) last.text += ` ${line.text}`
  else return false
  return true
}

function continuesChoices(next: Line | undefined): boolean {
  return next?.kind === 'key' || (next?.kind === 'choice' && (next.position ?? 0) > 0)
}

/** Without `hasLabels`, choices are numbered, or are the plain lines under a question. */
export function toBlocks(lines: Line[], hasLabels: boolean): Block[] {
  const blocks: Block[] = []
  for (const [at, line] of lines.entries()) {
    const block = blocks.at(-1)
    if (block && extend(block, line, lines[at + 1], hasLabels)) continue
    const { row, followsGap } = line
    const label = line.kind === 'question' ? { isLabelled: true, number: line.number } : { isLabelled: false }
    blocks.push({ row, followsGap, ...label, prompt: [unbold(line.text)], choices: [] })
  }
  return blocks
}
