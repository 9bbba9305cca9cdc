import { asks, trueOrFalse, unbold } from '../wording.ts'
import { toChoice, type Line } from './test-lines.ts'

/** A question as it was typed, or else text that stands between questions. */
export interface Block {
  first: Line
  prompt: string[]
  /** Each stands where its label says, so that a missing letter cannot shift the answer. */
  choices: (Line | undefined)[]
  key?: string
  explanation?: string
}

/** The “A:” that answers a “Q:”. */
const REPLY = /^(?:a\d{0,3} ?:|a - |r\d{0,3} ?:|a\. )(.+)$/i

export const isLabelled = (block: Block): boolean => block.first.kind === 'question'

function addText(block: Block, line: Line, next: Line | undefined, hasLabels: boolean): boolean {
  const { choices, prompt } = block
  const last = choices.at(-1)
  const [, reply] = REPLY.exec(line.text) ?? []
  const goesOn = next?.kind === 'choice' || /^b ?:/i.test(next?.text ?? '')
  const isAsked = asks(prompt.at(-1) ?? '') || (isLabelled(block) && prompt.join('') !== '')
  const isPlainChoice = !hasLabels && isAsked && !asks(line.text) && !(last && line.followsGap)
  const wraps =
    hasLabels &&
    !line.followsGap &&
    (next?.kind === 'key' || (next?.kind === 'choice' && next.number !== 1))
  if (reply && isLabelled(block) && !goesOn) block.key = reply.trim()
  else if (isPlainChoice) choices.push({ ...line, ...toChoice(line.source) })
  else if (!last && (isLabelled(block) || !line.followsGap)) prompt.push(line.text)
  else if (last && wraps) last.text += ` ${line.text}`
  else return false
  return true
}

function addChoice({ choices, prompt }: Block, line: Line): boolean {
  const position = (line.number ?? choices.length + 1) - 1
  if (choices[position]) return false
  // A first letter so far from A is an initial, as in “E. coli”.
  if (choices.length === 0 && position > 1) prompt.push(unbold(line.source))
  else choices[position] = line
  return true
}

/** An explanation, or an answer in words, may run on to the next line. */
function addToEnding(block: Block, line: Line, next: Line | undefined): boolean {
  const runsOn =
    isLabelled(block) &&
    line.kind === 'text' &&
    !line.followsGap &&
    next?.kind !== 'choice' &&
    !asks(line.text)
  if (runsOn && block.explanation !== undefined) block.explanation += ` ${line.text}`
  else if (runsOn && block.choices.length === 0 && !trueOrFalse(block.key ?? ''))
    block.key += ` ${line.text}`
  else return false
  return true
}

/** Adds a line to the block being read. Gives false when the line begins another. */
function extend(block: Block, line: Line, next: Line | undefined, hasLabels: boolean): boolean {
  if (line.kind === 'explanation') block.explanation = line.text
  else if (line.kind === 'question') return false
  else if (block.key) return addToEnding(block, line, next)
  else if (block.key === '') block.key = unbold(line.source)
  else if (line.kind === 'key') block.key = line.text
  else
    return line.kind === 'choice' ? addChoice(block, line) : addText(block, line, next, hasLabels)
  return true
}

/** Without `hasLabels`, the plain lines under a question are its choices. */
export function toBlocks(lines: Line[], hasLabels: boolean): Block[] {
  const blocks: Block[] = []
  for (const [at, line] of lines.entries()) {
    const block = blocks.at(-1)
    if (block && extend(block, line, lines[at + 1], hasLabels)) continue
    const text = line.kind === 'question' ? line.text : unbold(line.source)
    blocks.push({ first: line, prompt: [text], choices: [] })
  }
  return blocks
}
