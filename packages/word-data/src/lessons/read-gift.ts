import { htmlToText } from '../files/html-text.ts'
import type { Candidate, Reading } from './candidate.ts'
import { LESSON_LIMITS } from './lesson.ts'

/**
 * While parsing, each escaped character is swapped for a control character, which tidied text
 * never holds. The backslash comes first, so that `\\` does not escape what follows.
 */
const ESCAPES = Array.from('\\~=#{}:', (mark, at) => ({
  mark,
  hidden: String.fromCharCode(at + 1),
}))
const MARKUP = /^\s*\[(html|moodle|plain|markdown)\]/
const WEIGHT = /^\s*%(-?[\d.]+)%/
const TRUE_OR_FALSE = /^(t|true|f|false)$/i

type ToText = (source: string | undefined) => string
type Answers = { choices: string[]; correct: number[]; explanation: string } | { reason: string }

export function looksLikeGift(text: string): boolean {
  return /\{\s*(?:[=~#]|(?:t|true|f|false)\s*[#}])/i.test(text)
}

function hideEscapes(source: string): string {
  return ESCAPES.reduce((text, { mark, hidden }) => text.split(`\\${mark}`).join(hidden), source)
    .split('\\n')
    .join('\n')
}

function restoreEscapes(source: string): string {
  return ESCAPES.reduce((text, { mark, hidden }) => text.split(hidden).join(mark), source)
}

function textReader(isHtml: boolean): ToText {
  return (source = '') => {
    const text = restoreEscapes(source.replace(MARKUP, ''))
    return isHtml ? htmlToText(text) : text.trim()
  }
}

function readAnswers(source: string, toText: ToText): Answers {
  const [body = '', generalFeedback] = source.trim().split('####', 2)
  const [verdict = '', ifWrong, ifRight] = body.split('#', 3).map((part) => part.trim())
  if (body.trim() === '') return { reason: 'An essay question has no choices.' }
  if (verdict === '') return { reason: 'A numerical question has no choices.' }
  if (TRUE_OR_FALSE.test(verdict)) {
    const explanation = toText(generalFeedback ?? ifRight ?? ifWrong)
    return { choices: ['True', 'False'], correct: [/^t/i.test(verdict) ? 0 : 1], explanation }
  }
  if (!body.includes('~')) {
    const kind = body.includes('->') ? 'matching' : 'short-answer'
    return { reason: `A ${kind} question has no wrong choices.` }
  }
  const answers = body.split(/(?=[=~])/, LESSON_LIMITS.maxChoices + 1).map((answer) => {
    const [text = '', feedback] = answer.slice(1).split('#', 2)
    const weight = Number(WEIGHT.exec(text)?.[1] ?? (answer.startsWith('=') ? 100 : 0))
    return { text: toText(text.replace(WEIGHT, '')), feedback, weight }
  })
  // An answer with partial credit counts as right only if none has full credit.
  const passMark = answers.some(({ weight }) => weight >= 100) ? 100 : 1
  const isRight = ({ weight }: { weight: number }): boolean => weight >= passMark
  return {
    choices: answers.map(({ text }) => text),
    correct: answers.flatMap((answer, index) => (isRight(answer) ? [index] : [])),
    explanation: toText(generalFeedback ?? answers.find(isRight)?.feedback),
  }
}

function readQuestion(row: number, block: string): Candidate {
  const source = hideEscapes(block).trim()
  const titleEnd = source.startsWith('::') ? source.indexOf('::', 2) : -1
  const body = titleEnd < 0 ? source : source.slice(titleEnd + 2)
  const [before = '', answerSource, after, extra] = body.split(/[{}]/, 4)
  if (answerSource === undefined) return { row, reason: 'There are no answers in { }.' }
  if (after === undefined) return { row, reason: 'The closing } is missing.' }
  if (extra !== undefined)
    return { row, reason: 'There are two sets of answers. Put a blank line between questions.' }
  const toText = textReader(MARKUP.exec(before)?.[1] === 'html')
  const prompt = toText(toText(after) ? `${before}___${after}` : before)
  const title = titleEnd < 0 ? '' : toText(source.slice(2, titleEnd))
  const answers = readAnswers(answerSource, toText)
  return 'reason' in answers ? { row, ...answers } : { row, prompt, title, ...answers }
}

function* readBlocks(lines: string[]): Iterable<Candidate> {
  let block: string[] = []
  let row = 0
  for (const [index, line] of [...lines, ''].entries()) {
    if (/^(\/\/|\$CATEGORY:)/i.test(line)) continue
    if (block.length === 0) row = index + 1
    if (line !== '') block.push(line)
    else if (block.length > 0) {
      yield readQuestion(row, block.join(' '))
      block = []
    }
  }
}

/** Reads the multiple-choice, gap and true-or-false questions of Moodle's GIFT. */
export function readGift(text: string): Reading {
  return { format: 'gift', candidates: readBlocks(text.split('\n').map((line) => line.trim())) }
}
