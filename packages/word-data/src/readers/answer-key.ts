import { quote, type Report } from '../files/report.ts'
import { foldText } from '../files/tidy-text.ts'
import { LESSON_LIMITS } from '../lessons/lesson.ts'

/** A way of naming the right choice. */
export type Convention = 'text' | 'number' | 'letter' | 'from-zero'

export interface KeyedRow {
  row: number
  /** With blanks, so that positions match the columns. */
  choices: string[]
  key: string
}

export const CONVENTIONS: readonly Convention[] = ['text', 'number', 'letter', 'from-zero']
const LABELS: Record<Convention, string> = {
  text: 'It is the text of a choice',
  number: 'It is a choice’s number',
  letter: 'It is a choice’s letter',
  'from-zero': 'It is a choice’s number, counting from 0',
}
const FILLER_WORDS = new Set(['', 'and', 'or', 'answer', 'option', 'choice'])
const MAX_POSITIONS_LENGTH = 60
const MAX_KEY_LENGTH = (LESSON_LIMITS.choice + 2) * LESSON_LIMITS.maxChoices
/** Enough choices in one cell to show that they are past the limit. */
const MAX_LISTED = 20

function loosely(text: string): string {
  const folded = foldText(text)
  return folded.endsWith('.') ? folded.slice(0, -1) : folded
}

function byText({ choices, key }: KeyedRow): number[] {
  let looseChoices: string[] | undefined
  const indexOfText = (text: string): number => {
    const exact = choices.indexOf(text)
    return exact >= 0 ? exact : (looseChoices ??= choices.map(loosely)).indexOf(loosely(text))
  }
  const whole = indexOfText(key)
  if (whole >= 0) return [whole]
  const parts = key.split(/[|;\n]/.test(key) ? /[|;\n]/ : ',', choices.length + 1)
  return parts.length > 1 ? parts.map((part) => indexOfText(part.trim())) : []
}

/** The numbers or letters in “1,4”, “(b)” or “A and C”. Some locales turn “1,4” into 1.4. */
function positionTokens(key: string): string[] {
  if (key.length > MAX_POSITIONS_LENGTH) return []
  const folded = foldText(key)
  if (Number.isInteger(Number(folded))) return [String(Number(folded))]
  return folded.split(/[\s,;.|/&+()#、]+/).filter((token) => !FILLER_WORDS.has(token))
}

/** 0 for A, 1 for B and so on; -1 for anything but one letter. */
export function letterIndex(text: string): number {
  return text.length === 1 ? 'abcdefghijklmnopqrstuvwxyz'.indexOf(text.toLowerCase()) : -1
}

function byLetter({ choices, key }: KeyedRow): number[] {
  const [, letter = '', text = ''] = /^\(?([a-z])[.)] (.+)$/i.exec(key) ?? []
  const isRepeated = text !== '' && loosely(choices[letterIndex(letter)] ?? '') === loosely(text)
  return (isRepeated ? [letter] : positionTokens(key)).map(letterIndex)
}

/** The choices that a row's key names under one convention; undefined if it names none. */
function readKey(row: KeyedRow, convention: Convention): number[] | undefined {
  if (!row.key || row.key.length > MAX_KEY_LENGTH) return undefined
  const byNumber = (first: number): number[] =>
    positionTokens(row.key).map((token) => Number(token) - first)
  const indices = {
    text: () => byText(row),
    number: () => byNumber(1),
    letter: () => byLetter(row),
    'from-zero': () => byNumber(0),
  }[convention]()
  return indices.length > 0 && indices.every((index) => row.choices[index]) ? indices : undefined
}

/** The choices named under the first of `conventions` that fits. */
export function resolveKey(
  row: KeyedRow,
  conventions: readonly Convention[],
): number[] | undefined {
  for (const convention of conventions) {
    const indices = readKey(row, convention)
    if (indices) return indices
  }
  return undefined
}

/**
 * Ranks the conventions by how many keys of a column they explain. It asks only when two read a
 * row differently and the rest of the column does not settle it.
 */
export function rankConventions(
  rows: KeyedRow[],
  report: Report,
  conventions: readonly Convention[] = ['text', 'number', 'letter'],
): Convention[] {
  const hasZero = rows.some((row) => row.key === '0' && !readKey(row, 'text'))
  const readings = (hasZero ? CONVENTIONS : conventions)
    .map((convention) => {
      const answers = rows.map((row) => readKey(row, convention))
      return { convention, answers, explained: answers.filter(Boolean).length }
    })
    .sort((a, b) => b.explained - a.explained)
  const ranking = readings.map(({ convention }) => convention)
  const [best, ...others] = readings
  if (!best) return ranking

  const readable = rows.filter((_row, at) => readings.some(({ answers }) => answers[at])).length
  const isSettled = best.explained === readable && !hasZero
  const rivals = others.filter(({ explained }) => !isSettled || explained === readable)
  const disputedAt = rows.findIndex((_row, at) => {
    const answers = [best, ...rivals].flatMap((reading) => reading.answers[at]?.join() ?? [])
    return new Set(answers).size > 1
  })
  const disputed = rows[disputedAt]
  if (!disputed) return ranking

  const [first, ...rest] = [best, ...rivals].flatMap(({ convention, answers }) => {
    const texts = answers[disputedAt]?.map((index) => quote(disputed.choices[index] ?? ''))
    if (!texts) return []
    return {
      value: convention,
      label: `${LABELS[convention]}, so the answer is ${texts.join(', ')}`,
    }
  })
  if (!first) return ranking
  const question = `In row ${disputed.row} the correct answer is given as ${quote(disputed.key)}. What does that mean?`
  const { value } = report.choose('answers', question, [first, ...rest])
  return [value, ...ranking.filter((convention) => convention !== value)]
}

/** A row's choices with the right ones, or the reason why its key names none. */
export function applyKey(
  row: KeyedRow,
  conventions: readonly Convention[],
): { choices: string[]; correct: number[] } | { reason: string } {
  const correct = resolveKey(row, conventions)
  if (correct) return { choices: row.choices, correct }
  if (!row.key) return { reason: 'No correct answer is given.' }
  return { reason: `The correct answer ${quote(row.key)} is not one of the choices.` }
}

const LABEL = /^\(?([a-z])[.)] +/i

/** Choices without their labels, if those run a, b, c. */
export function dropLabels(choices: string[]): string[] {
  const isLabelled = choices.every(
    (choice, at) => !choice || letterIndex(LABEL.exec(choice)?.[1] ?? '') === at,
  )
  return isLabelled ? choices.map((choice) => choice.replace(LABEL, '')) : choices
}

/** The choices that one cell holds. */
export function splitChoices(cell: string): string[] {
  // Programs write a list as ['x', 'y'].
  if (/^\[['"].*['"]\]$/.test(cell)) return cell.slice(2, -2).split(/['"], ?['"]/, MAX_LISTED)
  const labelled = cell.split(/\s(?=\(?[a-h][.)] )/i, MAX_LISTED).map((text) => text.trim())
  const separator = ['|', '\n', ';', ',', ' / '].find((mark) => cell.includes(mark))
  const isLabelled = labelled.length > 1 && LABEL.test(cell)
  if (isLabelled) return dropLabels(labelled.map((text) => text.replace(/ ?[|;,]$/, '')))
  return separator ? cell.split(separator, MAX_LISTED).map((text) => text.trim()) : [cell]
}
