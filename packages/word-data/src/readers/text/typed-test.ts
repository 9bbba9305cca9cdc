import { quote, type Report } from '../../files/report.ts'
import { foldText } from '../../files/tidy-text.ts'
import { applyKey, letterIndex, resolveKey } from '../answer-key.ts'
import { assertCount, MAX_DRAFTS, type QuestionDraft, type Reading } from '../reading.ts'
import { asks, trueOrFalse } from '../wording.ts'
import { findKeySection, type KeySection } from './key-section.ts'
import { toBlocks, type Block } from './test-blocks.ts'
import { CHOICE_LABELS, toTestLines } from './test-lines.ts'

const BOTH_VERDICTS = /[([]?\b(?:true ?(?:\/|or) ?false|t ?\/ ?f)\b[)\]?]?$/i
const VERDICT_AT_END = /(?:[.!?]\s+[-–—:=→]? ?|\s[([])(true|false|t|f)[)\]]?$/i
const LETTER_AND_TEXT = /^\(?([a-h])(?:[.):]|\s[-–—(])\s?(.{2,})$/i
const NAME_LINE = /^(name|date|class|score)\b[^_.]*(_{2}|\.{3}|:$)/i
const NO_KEY = 'No right answer is marked. Put a star before it, or add a line such as “ANSWER: B”.'

const isMarked = ({ choices }: Block): boolean =>
  choices.some((choice) => choice?.marked) && choices.some((choice) => choice && !choice.marked)
const isAnswered = (block: Block): boolean => block.key !== undefined || isMarked(block)
const isQuestion = (block: Block): boolean =>
  block.isLabelled || block.choices.length > 0 || block.key !== undefined

function applyKeySection(blocks: Block[], section: KeySection | undefined): KeySection['keys'] {
  const keys = [...(section?.keys ?? [])]
  for (const [at, block] of blocks.filter(isQuestion).entries()) {
    // Each key is used once, in order, as numbering may start again in each part.
    const index = keys.findIndex(({ number }) => number === (block.number ?? at + 1))
    const [found] = index < 0 ? [] : keys.splice(index, 1)
    block.key ??= found?.key
  }
  return keys
}

/** Takes the answer from the end of a statement such as “Cats bark. (F)”. */
function takeVerdict(block: Block): void {
  const last = (block.prompt.pop() ?? '').replace(BOTH_VERDICTS, '').trim()
  const found = block.choices.length === 0 && !block.key && VERDICT_AT_END.exec(last)
  if (found) block.key = found[1]
  block.prompt.push(found ? last.slice(0, found.index + 1).trim() : last)
}

function toDraft(block: Block, title: string): QuestionDraft {
  const { row, key = '', explanation } = block
  const question = { row, prompt: block.prompt.join('\n').trim(), title, explanation }
  const choices = Array.from(block.choices, (choice) => choice?.text ?? '')
  if (choices.length === 0) {
    const isAnswer = trueOrFalse(key) ?? (key && letterIndex(key) < 0)
    return isAnswer ? { ...question, answer: key } : { row, reason: `No choices, such as “A) …”, follow ${quote(question.prompt)}.` }
  }
  const marked = block.choices.flatMap((choice, at) => (choice?.marked ? [at] : []))
  if (!key) return isMarked(block) ? { ...question, choices, correct: marked } : { row, reason: NO_KEY }

  const conventions = block.choices.some((choice) => choice && 'position' in choice) ? (['letter', 'text', 'number'] as const) : (['number', 'text', 'letter'] as const)
  const verdict = trueOrFalse(key)
  const spelt = verdict && choices.length === 2 ? verdict.choices[verdict.correct[0] ?? 0] : undefined
  // “B - swam” repeats the choice, and “B. It is irregular.” explains it.
  const [, letter = '', remark = ''] = LETTER_AND_TEXT.exec(key) ?? []
  const names = (text: string): number[] | undefined => resolveKey({ row, choices, key: text }, ['text'])
  const repeated = names(remark.replace(/^([^(]*)\)$/, '$1').trim())
  const isLetter = letter && (!repeated || repeated.includes(letterIndex(letter)))
  const plain = resolveKey({ row, choices, key }, conventions) ? key : (spelt ?? (isLetter ? letter : key))
  const answers = applyKey({ row, choices, key: plain }, conventions)
  if ('reason' in answers) return { row, ...answers }
  // Beside a key, a star on another choice is part of its text.
  const texts = choices.map((text, at) => (answers.correct.includes(at) ? text : (block.choices[at]?.marked ?? text)))
  const remarks = plain === letter && !repeated ? remark.trim() : undefined
  return { ...question, explanation: explanation ?? remarks, ...answers, choices: texts }
}

/** Text above the first question is the title and the teaching card. Later text heads a part. */
function toReading(blocks: Block[], report: Report): Omit<Reading, 'format'> & { questions: QuestionDraft[] } {
  const start = blocks.findIndex(isQuestion)
  const top = blocks.slice(0, start).flatMap(({ prompt }) => prompt)
  const [title, ...intro] = top.filter((line) => !NAME_LINE.test(line))
  for (const line of top.filter((text) => NAME_LINE.test(text))) report.warnings.push(`${quote(line)} was left out.`)
  const questions: QuestionDraft[] = []
  let heading = ''
  for (const [at, block] of blocks.entries()) {
    if (at < start) continue
    const [text, next] = [block.prompt.join('\n'), blocks[at + 1]]
    const leadsIn = block.followsGap && !asks(text) && next !== undefined
    if (isQuestion(block)) questions.push(toDraft(block, heading))
    else if (leadsIn && !next.isLabelled) next.prompt.unshift(text)
    else if (leadsIn && text.length <= 120) heading = text
    else questions.push({ row: block.row, reason: `${quote(text)} is not a question with choices.` })
  }
  return { title: title?.replace(/^title: */i, ''), intro: intro.join('\n'), questions }
}

/** Reads a test as people type it, and Moodle's Aiken, which is one such way. */
export function readTypedTest(text: string, report: Report): Reading | undefined {
  const source = text.split('\n').map((line) => line.trim())
  const section = findKeySection(source)
  for (const labels of Object.values(CHOICE_LABELS)) {
    const lines = toTestLines(source.slice(0, section?.start), labels)
    const hasChoices = lines.some((line) => line.kind === 'choice' && line.position === 1)
    if (labels && !hasChoices) continue
    const blocks = toBlocks(lines, labels !== undefined)
    const spareKeys = applyKeySection(blocks.length > MAX_DRAFTS ? [] : blocks, section)
    for (const block of blocks) takeVerdict(block)
    const asked = blocks.filter((block) => block.isLabelled || block.choices.length > 1 || asks(block.prompt.join()))
    const answered = blocks.filter((block) => isAnswered(block) && (asked.includes(block) || trueOrFalse(block.key ?? '')))
    const lettered = asked.filter(({ choices }) => labels === CHOICE_LABELS.letters && choices.length > 1)
    const isTest =
      (answered.length > 0 && (labels !== undefined || answered.length >= asked.length / 2)) ||
      lettered.some((block) => lettered.length > 1 || block.isLabelled || asks(block.prompt.join()))
    if (!isTest) continue
    assertCount(blocks.length, MAX_DRAFTS)
    for (const { row, key } of spareKeys) report.skipped.push({ row, reason: `The key’s ${quote(key)} belongs to no question.` })
    const isAiken = !section && labels !== undefined && source.some((line) => foldText(line).startsWith('answer'))
    return { format: isAiken ? 'aiken' : 'typed', ...toReading(blocks, report) }
  }
  return undefined
}
