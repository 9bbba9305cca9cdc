import { letterIndex } from '../answer-key.ts'
import { asks, unbold, unmark } from '../wording.ts'
import { OTHER_LABEL, toLetter } from './other-labels.ts'
import { splitTestLine } from './split-test-line.ts'

/** One line of a typed test, or one of several parts that share a line. */
export interface Line {
  row: number
  followsGap: boolean
  kind: 'text' | 'question' | 'choice' | 'key' | 'explanation'
  /** As typed, but for a bullet before it. */
  source: string
  /** Without its label or mark. */
  text: string
  /** A question's number, or a choice's place from 1. */
  number?: number
  /** For a choice that is marked as right: its text with the mark. */
  marked?: string
}

type Content = Pick<Line, 'kind' | 'text' | 'number' | 'marked'>

/** Longer than a question and all its choices. */
const MAX_LINE_LENGTH = 3000
const BULLET = /^(?:#+|>|[-•]|\*(?! ?\(?[a-h][.)]))\s+/
const ANSWER_WORD =
  '(?:the )?(?:(?:correct|right) (?:answers?|option|choice)|answers?(?: key)?|ans|key|correct|solution|solución|答案|' +
  'lösung|(?:richtige )?antwort|respuesta(?: correcta)?|(?:bonne )?réponse(?: correcte)?|resposta(?: correta)?|risposta|(?:правильный )?ответ)'
const KEY = new RegExp(
  String.raw`^[*_([✅✓✔→ ]*${ANSWER_WORD}(?:(?: \d{1,3}|\.)? ?[:：=]-?|\. | is:? | ?[-–—] |\s(?=\(?[a-h]\)?$))(.*?)[*\]]?$`,
  'iu',
)
const KEY_AT_END = new RegExp(
  String.raw`(?<=[?.]|\s\(?[b-h][.)] .{1,80})\s+(?=[([]?${ANSWER_WORD} ?: ?\S)|(?<=^q:.*\?)\s+(?=a:)`,
  'iu',
)
const EXPLANATION =
  /^(?:explanation|feedback|reason|rationale|erklärung|explicación|explication) ?[:：](.*)$/i
const QUESTION =
  /^(?:(?:q|p(?=\d* ?:)|question|frage|pregunta|pergunta|domanda|вопрос)(?:\.? ?#?(\d{1,3})\b ?[.:)-]?| ?[.:)]|(?<=q) -)|(?:_+ ?|\()?(\d{1,3})(?: ?[.):、](?!\d)(?:\)|-(?!\d))?|\/ ))(.*)$/i
const CHECKBOX = /^(?:\[ \]|\( \)|[☐○◯]|(?=\[x\]|\(x\) |[☑☒]))(.+)$/i
const CROSS = /(?<=\S) ?[❌✗✘]$/
const MARK_BEFORE = String.raw`^(?:\[ \] |([*+✓✔✅]\ufe0f?|\[x\]) ?)?`
const NUMBERED = new RegExp(String.raw`${MARK_BEFORE}\(?(\d)[.)](.+)$`, 'iu')

/** How a test may label its choices with letters. */
export const LETTERED = new RegExp(
  String.raw`${MARK_BEFORE}(?:[([]|option )?([a-h])(?:\.?\)|[\]\t、]|\/ |\.(?![a-z]\.))(.+)$`,
  'iu',
)
export const WITH_COLONS = new RegExp(
  String.raw`${MARK_BEFORE}(?:option )?([a-h])(?::| [-–] )(.+)$`,
  'iu',
)

export const OTHER_LABELS = new RegExp(String.raw`${MARK_BEFORE}\(?(${OTHER_LABEL})[.)](.+)$`, 'iu')
export const BARE_LETTERS = new RegExp(String.raw`${MARK_BEFORE}([a-h]) (.+)$`, 'iu')

export function toChoice(typed: string, isMarked = false): Content {
  const [plain, text] = [unbold(typed).trim(), unmark(typed.trim())]
  const marked = isMarked || text !== typed.trim() ? plain : undefined
  return { kind: 'choice', text: text.replace(CROSS, ''), marked }
}

function labelledChoice(source: string, label: RegExp): Content | undefined {
  const [, mark, name, typed] = label.exec(unbold(source)) ?? []
  if (!name || !typed) return undefined
  const isBold = source.includes(`${unmark(typed.trim())}**`)
  return {
    ...toChoice(typed, mark !== undefined || isBold),
    number: Number(name) || letterIndex(toLetter(name)) + 1,
  }
}

function classify(source: string, label: RegExp | undefined): Content {
  const text = unbold(source)
  const [, key] = KEY.exec(text) ?? []
  if (key !== undefined)
    return {
      kind: 'key',
      text: key
        .replace(/\sPTS:.*/, '')
        .trim()
        .replace(/^([^(]*)\)$/, '$1'),
    }
  const [, explanation] = EXPLANATION.exec(text) ?? []
  if (explanation !== undefined) return { kind: 'explanation', text: explanation.trim() }
  const [, named, bare, prompt] = QUESTION.exec(text) ?? []
  if (prompt !== undefined)
    return { kind: 'question', number: Number(named ?? bare) || undefined, text: prompt.trim() }
  const [, boxed] = CHECKBOX.exec(source) ?? []
  return (
    (label && labelledChoice(source, label)) ?? (boxed ? toChoice(boxed) : { kind: 'text', text })
  )
}

/** Lines numbered from 1 are choices when they follow a numbered question, or a key or a mark says so. */
function findNumberedChoices(lines: Line[]): void {
  const choiceAt = (at: number): Content | undefined =>
    labelledChoice(lines[at]?.source ?? '', NUMBERED)
  for (const [start, { kind }] of lines.entries()) {
    const run: Content[] = []
    for (let at = start + 1; kind === 'text' || kind === 'question'; at++) {
      const choice = choiceAt(at)
      const isQuestion = asks(choice?.text ?? '') || choiceAt(at + 1)?.number === 1
      if (choice?.number !== run.length + 1 || isQuestion) break
      run.push(choice)
    }
    const isKeyed = lines[start + run.length + 1]?.kind === 'key'
    const isMarked = run.some(({ marked }) => marked) && asks(lines[start]?.text ?? '')
    if (run.length < 2 || !(kind === 'question' || isKeyed || isMarked)) continue
    for (const [at, choice] of run.entries()) Object.assign(lines[start + 1 + at] ?? {}, choice)
  }
}

/** With no `label`, choices are numbered, or are plain lines for `toBlocks` to find. */
export function toTestLines(typed: string[], label: RegExp | undefined): Line[] {
  // A star is a bullet, and marks nothing, when the first choice of a pair has it too.
  const starsAreBullets = /^\* \(?a[.)].*\n\* \(?b[.)]/im.test(typed.join('\n'))
  const names = label === OTHER_LABELS ? OTHER_LABEL : '[a-h]'
  const lines = typed.flatMap((line, at): Line[] => {
    const place = { row: at + 1, followsGap: !typed[at - 1] }
    if (line.length > MAX_LINE_LENGTH) return [{ ...place, kind: 'text', source: line, text: line }]
    if (!/[^\s*_=-]/.test(line)) return []
    const whole = line.replace(starsAreBullets ? /^(?:#+|[>*•-])\s+/ : BULLET, '')
    const [body = '', ...key] = whole.split(KEY_AT_END)
    const parts = KEY.test(unbold(whole))
      ? [whole]
      : [...splitTestLine(body, typed[at + 1] ?? '', names), ...key]
    return parts
      .filter((part) => !/^(options|choices):$/i.test(unbold(part)))
      .map((source) => ({ ...place, source, ...classify(source, label) }))
  })
  if (!label) findNumberedChoices(lines)
  return lines
}
