import { ReadError } from '../../files/file-limits.ts'
import { asList, asText, field, isRecord } from '../../files/json.ts'
import { quote, type Report } from '../../files/report.ts'
import { assertCount, MAX_DRAFTS, type QuestionDraft, type Reading } from '../reading.ts'
import { bestGraded } from './gift.ts'
import { readHtmlField } from './html-field.ts'

const typeOf = (question: unknown): string => asText(field(question, '@type'))

/** Moodle wraps every text in `<text>`. */
function textOf(element: unknown): string {
  const text = field(element, 'text')
  return asText(field(text, '#text') ?? text)
}

function readQuestion(question: unknown, row: number, report: Report): QuestionDraft {
  const type = typeOf(question)
  if (type !== 'multichoice' && type !== 'truefalse') {
    return { row, reason: `A question of the type ${quote(type)} has no choices.` }
  }
  const read = (element: unknown): string =>
    /plain|markdown/.test(asText(field(element, '@format')))
      ? textOf(element)
      : readHtmlField(textOf(element), row, report)
  const answers = asList(field(question, 'answer'))
  const correct = bestGraded(answers.map((answer) => Number(field(answer, '@fraction'))))
  const choices = answers.map(read)
  return {
    row,
    prompt: read(field(question, 'questiontext')),
    choices:
      type === 'truefalse'
        ? choices.map((text) => text.replace(/^[tf]/, (letter) => letter.toUpperCase()))
        : choices,
    correct,
    explanation:
      read(field(question, 'generalfeedback')) ||
      read(field(answers[correct[0] ?? -1], 'feedback')),
  }
}

/** Reads the multiple-choice and true-or-false questions of a Moodle XML export. */
export function readMoodleXml(document: unknown, report: Report): Reading {
  const items = asList(field(field(document, 'quiz'), 'question'))
  if (items.length === 0) {
    const root = Object.keys(isRecord(document) ? document : {}).find((name) => /^\w/.test(name))
    throw new ReadError(
      `This is XML with the root ${quote(root ?? '')}, and no Moodle questions. Export as Moodle XML, GIFT or CSV.`,
    )
  }
  assertCount(items.length, MAX_DRAFTS)
  const categories = items.filter((item) => typeOf(item) === 'category')
  const path = categories.length === 1 ? textOf(field(categories[0], 'category')) : ''
  const questions = items
    .filter((item) => typeOf(item) !== 'category')
    .map((item, at) => readQuestion(item, at + 1, report))
  return { format: 'moodle-xml', title: path.replace(/^.*\/(top$|Default for )?/, ''), questions }
}
