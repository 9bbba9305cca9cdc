import type { Report } from '../../files/report.ts'
import { LESSON_LIMITS } from '../../lessons/lesson.ts'
import { assertCount, MAX_DRAFTS, type QuestionDraft, type Reading } from '../reading.ts'
import { readHtmlField } from './html-field.ts'

/**
 * While parsing, each escaped character is swapped for a control character, which tidied text
 * never holds. The backslash comes first, so that `\\` does not escape what follows.
 */
const ESCAPES = Array.from('\\~=#{}:', (mark, at) => ({
  mark,
  hidden: String.fromCharCode(at + 1),
}))
const MARKUP = /^\s*\[(html|moodle|plain|markdown)\]/
const MARKDOWN_PICTURE = /!\[[^[\]]*\]\(([^()]*)\)/g
const WEIGHT = /^\s*%(-?[\d.]+)%/
const TRUE_OR_FALSE = /^(t|true|f|false)$/i

type ToText = (source: string | undefined) => string
type Answers = { choices: string[]; correct: number[]; explanation: string } | { reason: string }

function looksLikeGift(text: string): boolean {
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

function textReader(markup: string | undefined, row: number, report: Report): ToText {
  return (source = '') => {
    const text = restoreEscapes(source.replace(MARKUP, '')).replace(
      MARKDOWN_PICTURE,
      '<img src="$1">',
    )
    // Moodle shows pictures and underlining even where a text does not say that it is HTML.
    const isHtml = markup === 'html' || (markup !== 'plain' && /<img\s|<\/u>/i.test(text))
    return isHtml ? readHtmlField(text, row, report) : text.trim()
  }
}

/** Moodle grades answers in per cent. Partial credit counts as right only if none has full credit. */
export function bestGraded(grades: number[]): number[] {
  const passMark = grades.some((grade) => grade >= 100) ? 100 : 1
  return grades.flatMap((grade, index) => (grade >= passMark ? [index] : []))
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
  const correct = bestGraded(answers.map(({ weight }) => weight))
  const explanation = toText(generalFeedback ?? answers[correct[0] ?? -1]?.feedback)
  return { choices: answers.map(({ text }) => text), correct, explanation }
}

function readQuestion(row: number, block: string, report: Report): QuestionDraft {
  const source = hideEscapes(block).trim()
  const titleEnd = source.startsWith('::') ? source.indexOf('::', 2) : -1
  const body = titleEnd < 0 ? source : source.slice(titleEnd + 2)
  const [before = '', answerSource, after, extra] = body.split(/[{}]/, 4)
  if (answerSource === undefined) return { row, reason: 'There are no answers in { }.' }
  if (after === undefined) return { row, reason: 'The closing } is missing.' }
  if (extra !== undefined)
    return { row, reason: 'There are two sets of answers. Put a blank line between questions.' }
  const toText = textReader(MARKUP.exec(before)?.[1], row, report)
  const prompt = toText(toText(after) ? `${before}___${after}` : before)
  const title = titleEnd < 0 ? '' : toText(source.slice(2, titleEnd))
  const answers = readAnswers(answerSource, toText)
  return 'reason' in answers ? { row, ...answers } : { row, prompt, title, ...answers }
}

/** Reads the multiple-choice, gap and true-or-false questions of Moodle's GIFT. */
export function readGift(text: string, report: Report): Reading | undefined {
  if (!looksLikeGift(text)) return undefined
  const questions: QuestionDraft[] = []
  let block: string[] = []
  let row = 0
  for (const [index, line] of [...text.split('\n').map((raw) => raw.trim()), ''].entries()) {
    if (/^(\/\/|\$CATEGORY:)/i.test(line)) continue
    if (block.length === 0) row = index + 1
    if (line !== '') block.push(line)
    else if (block.length > 0) {
      assertCount(questions.push(readQuestion(row, block.join(' '), report)), MAX_DRAFTS)
      block = []
    }
  }
  return { format: 'gift', questions }
}
