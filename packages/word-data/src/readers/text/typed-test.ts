import { quote, type Report } from '../../files/report.ts'
import { LESSON_LIMITS } from '../../lessons/lesson.ts'
import { assertCount, MAX_DRAFTS, type QuestionDraft, type Reading } from '../reading.ts'
import { asks, isSentence, trueOrFalse } from '../wording.ts'
import { findKeySection, type KeySection } from './key-section.ts'
import { toLetter } from './other-labels.ts'
import { answersOf, markedChoices } from './test-answers.ts'
import { isLabelled, toBlocks, type Block } from './test-blocks.ts'
import {
  BARE_LETTERS,
  LETTERED,
  OTHER_LABELS,
  toTestLines,
  WITH_COLONS,
  type Line,
} from './test-lines.ts'

const BOTH_VERDICTS = /(?<=^|[.!?]\s+|\s{2})[([]?(?:true(?: ?\/ ?| or |\s+)false|t ?\/ ?f)[)\]?]?$/i
const VERDICT_AT_END = /(?:[.!?]\s+[-–—:=→]? ?|\s[([])(true|false|t|f)[)\]]?$/i
const LETTER_AT_END = /[?.:] +[([]([a-h])[)\]]$/i
const BARE_NUMBER = /^(\d{1,3})\s+(?:[-–] )?(?=[¿¡"“]?\p{Lu})/gmu
const ROMAN_NUMBER = /^[IVX]{1,5}[.)] (?=.+$)/
const KEY_LABEL = /(?<=^\(?)\p{L}+(?=$|[.)])/u
const INSTRUCTION =
  /^(choose|circle|select|answer|tick|mark|pick|complete|instructions|directions)\b/i
const NAME_LINE = /^(name|date|class|score)\b[^_.]*(_{2}|\.{3}|:$)/i

const isQuestion = (block: Block): boolean =>
  isLabelled(block) || block.choices.length > 0 || block.key !== undefined

/** Gives each question its key, and returns those left over. */
function applyKeySection(blocks: Block[], section: KeySection | undefined): KeySection['keys'] {
  const keys = [...(section?.keys ?? [])]
  for (const [at, block] of blocks.filter(isQuestion).slice(0, MAX_DRAFTS).entries()) {
    // Each key is used once, in order, as numbering may start again in each part.
    const index = keys.findIndex(({ number }) => number === (block.first.number ?? at + 1))
    const [found] = index < 0 ? [] : keys.splice(index, 1)
    block.key ??= found?.key
  }
  return keys
}

/** Takes “True / False” off a statement, and the answer off a prompt such as “Cats bark. (F)”. */
function takeKeyFromPrompt(block: Block): void {
  const text = block.prompt.join('\n')
  if (text.length > LESSON_LIMITS.prompt) return
  const hasChoices = block.choices.length > 0
  const prompt = hasChoices ? text : text.replace(BOTH_VERDICTS, '').trim() || text
  const found = !block.key && (hasChoices ? LETTER_AT_END : VERDICT_AT_END).exec(prompt)
  if (found) block.key = found[1]
  block.prompt = (found ? prompt.slice(0, found.index + 1) : prompt).split('\n')
}

/** Roman numerals also number a test's parts, so as labels they must stand together. */
function usesLabel(lines: Line[], label: RegExp): boolean {
  const follows = (at: number): boolean =>
    label !== OTHER_LABELS || lines[at - 1]?.kind === 'choice'
  return lines.some(({ kind, number = 0 }, at) => kind === 'choice' && number > 1 && follows(at))
}

/** A test has answers, or else questions with lettered choices, whose lack of answers is then named. */
function isTest(blocks: Block[], label: RegExp | undefined): boolean {
  const isAsked = (block: Block): boolean => isLabelled(block) || asks(block.prompt.join())
  const withChoices = blocks.filter(({ choices }) => choices.length > 1)
  const questions = blocks.filter(
    (block) => isAsked(block) || block.choices.length > 1 || (block.key && trueOrFalse(block.key)),
  )
  const answered = questions.filter(
    (block) => block.key !== undefined || markedChoices(block).length > 0,
  )
  if (answered.length > 0) return label !== undefined || answered.length >= questions.length / 2
  if (label === OTHER_LABELS) return withChoices.some(isAsked)
  return label === LETTERED && (withChoices.length > 1 || withChoices.some(isAsked))
}

/** Text between questions heads the numbered ones after it, or else leads in to the next. */
function toDrafts(blocks: Block[], areLettered: boolean): QuestionDraft[] {
  let title = ''
  return blocks.flatMap((block, at): QuestionDraft[] => {
    const [{ row, followsGap }, next] = [block.first, blocks[at + 1]]
    const prompt = block.prompt.join('\n').trim().replace(ROMAN_NUMBER, '')
    if (isQuestion(block)) {
      const answers = answersOf(block, areLettered)
      if ('reason' in answers) return [{ row, ...answers }]
      return [
        { row, prompt, title, ...answers, explanation: block.explanation ?? answers.explanation },
      ]
    }
    const leadsOn = next && !asks(prompt) && (followsGap || isLabelled(next))
    if (leadsOn && !isLabelled(next)) next.prompt.unshift(prompt)
    else if (
      leadsOn &&
      prompt.length <= LESSON_LIMITS.title &&
      (followsGap || /^(part|section|exercise)\b/i.test(prompt))
    )
      title = prompt
    else return [{ row, reason: `${quote(prompt)} is not a question with choices.` }]
    return []
  })
}

/** The first question begins at its number or, with none, at the sentences that lead in to it. */
function findStart(blocks: Block[]): number {
  const first = blocks.findIndex(isQuestion)
  if (blocks[first]?.first.kind === 'question') return first
  const leadsIn = ({ prompt: [line = ''] }: Block): boolean =>
    isSentence(line) && !asks(line) && !INSTRUCTION.test(line)
  return blocks.slice(0, first).findLastIndex((block) => !leadsIn(block)) + 1
}

/** The lines above the first question are the title and the teaching card. */
function readTop(blocks: Block[], report: Report): Pick<Reading, 'title' | 'intro'> {
  const lines = blocks.flatMap(({ prompt }) => prompt)
  for (const line of lines)
    if (NAME_LINE.test(line)) report.warnings.push(`${quote(line)} was left out.`)
  const intro = lines.filter((line) => !NAME_LINE.test(line))
  const [title = ''] = intro.splice(0, INSTRUCTION.test(intro[0] ?? '') ? 0 : 1)
  return { title: title.replace(/^title: */i, ''), intro: intro.join('\n') }
}

/** Reads a test as people type it, and Moodle's Aiken, which is one such way. */
export function readTypedTest(text: string, report: Report): Reading | undefined {
  // A number with no full stop is a label only if another follows it.
  const [one, two] = text.matchAll(BARE_NUMBER)
  const labelled = one?.[1] === '1' && two?.[1] === '2' ? text.replace(BARE_NUMBER, '$1. ') : text
  const typed = labelled.split('\n').map((line) => line.trim())
  const section = findKeySection(typed)
  for (const label of [LETTERED, OTHER_LABELS, WITH_COLONS, BARE_LETTERS, undefined]) {
    const lines = toTestLines(typed.slice(0, section?.start), label)
    if (label && !usesLabel(lines, label)) continue
    const blocks = toBlocks(lines, label !== undefined)
    const spareKeys = applyKeySection(blocks, section)
    blocks.forEach(takeKeyFromPrompt)
    if (label === OTHER_LABELS) {
      for (const block of blocks) block.key &&= block.key.replace(KEY_LABEL, toLetter)
    }
    if (!isTest(blocks, label)) continue
    assertCount(blocks.length, MAX_DRAFTS)
    const start = findStart(blocks)
    const spare = spareKeys.map(({ row, key }) => ({
      row,
      reason: `The key’s ${quote(key)} belongs to no question.`,
    }))
    return {
      format: label && !section && /^answer ?:/im.test(text) ? 'aiken' : 'typed',
      ...readTop(blocks.slice(0, start), report),
      questions: [...toDrafts(blocks.slice(start), label !== undefined), ...spare],
    }
  }
  return undefined
}
