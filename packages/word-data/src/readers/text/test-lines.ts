import { letterIndex } from '../answer-key.ts'
import { unbold, unmark } from '../wording.ts'

/** One line of a typed test, or one choice of several on a line. */
export type Line = { row: number; text: string; followsGap: boolean } & (
  | { kind: 'text' | 'key' | 'explanation' }
  /** `number` is missing after a plain “Q:”. */
  | { kind: 'question'; number?: number }
  /** `marked` is the text with whatever marks it as right. */
  | { kind: 'choice'; position?: number; marked?: string }
)

/** Longer than a question and all its choices. */
const MAX_LINE_LENGTH = 3000
const ANSWER_WORD =
  '(?:the )?(?:(?:correct|right) (?:answers?|option|choice)|answers?(?: key)?|ans|key|correct|solution|lösung|(?:richtige )?antwort|respuesta(?: correcta)?|(?:bonne )?réponse|resposta)'
const KEY = new RegExp(String.raw`^[(\[✅✓✔→ ]*${ANSWER_WORD}(?:\.? ?[:：=]|\. | is:? | ?[-–—] | (?=\(?[a-h]\)?$))(.*?)\]?$`, 'iu')
const KEY_AT_END = new RegExp(String.raw`\s[([]?(?=${ANSWER_WORD} ?: ?\S)`, 'iu')
const EXPLANATION = /^(?:explanation|feedback|reason|rationale|why|erklärung|explicación|explication) ?[:：](.*)$/i
const QUESTION = /^(?:(?:q|question|frage|pregunta)\.? ?(\d{1,3})? ?[.:)]|(?:q|question) ?(\d{1,3})\b|\(?(\d{1,3}) ?[.):](?!\d))(.*)$/i
const CHECKBOX = /^(?:[-*•] )?(?:\[ \]|[☐○◯]|(?=\[x\]|[☑☒]))(.+)$/i
const LABELS_IN_LINE = /(?<=^|\s)[*✓✔]{0,2}(\(?)([a-h])([.)])(?=\s)/gi

/** How a test labels its choices, likeliest first. The first group is a mark before the label. */
export const CHOICE_LABELS = {
  letters: /^([*✓✔✅]\ufe0f? ?|\[x\] )?[([]?([a-z])(?:[)\]]|\.(?![a-z]\.)|\t)(.*)$/iu,
  colons: /^([*✓✔✅] ?)?([a-h])(?::| [-–] )(.*)$/iu,
  none: undefined,
}

/** Splits “1. Up? a) yes b) no” into its question and choices. */
function splitChoices(line: string, next: string): string[] {
  const [first, ...rest] = line.matchAll(LABELS_IN_LINE)
  if (!first || (first.index > 0 && /^\W*a[.)]/i.test(next))) return [line]
  const labels = [first]
  for (const label of rest) {
    const [, , last = '', closing] = labels.at(-1) ?? []
    const step = (label[2] ?? '').charCodeAt(0) - last.charCodeAt(0)
    // Choices in two columns run “a) c)”, then “b) d)”.
    const isNext = step === 1 || (step === 2 && /(\t| {2})$/.test(line.slice(0, label.index)))
    if (isNext && label[3] === closing) labels.push(label)
  }
  const startsAtA = letterIndex(first[2] ?? '') === 0
  if (labels.length < 2 || (first.index > 0 && !startsAtA)) return [line]
  const starts = [0, ...labels.map(({ index }) => index)]
  return starts.map((start, at) => line.slice(start, starts[at + 1]).trim().replace(/[,;]$/, '')).filter(Boolean)
}

function classify(source: string, labels: RegExp | undefined): Omit<Line, 'row' | 'followsGap'> & Record<string, unknown> {
  const unlisted = source.replace(/^(?:#+|>|[-*•])\s+/, '')
  const text = unbold(unlisted).replace(/^\*\*|\*\*$/g, '')
  const [, key] = KEY.exec(text) ?? []
  if (key !== undefined) return { kind: 'key', text: key.trim().replace(/^([^(]*)\)$/, '$1') }
  const [, explanation] = EXPLANATION.exec(text) ?? []
  if (explanation !== undefined) return { kind: 'explanation', text: explanation.trim() }
  const [isQuestion, ...parts] = QUESTION.exec(text) ?? []
  if (isQuestion) {
    const number = Number(parts.slice(0, 3).find(Boolean)) || undefined
    return { kind: 'question', number, text: (parts[3] ?? '').trim() }
  }
  const [, before, letter = '', rest = ''] = labels?.exec(text.replace(/^\[ \] /, '')) ?? []
  if (letter && rest.trim()) {
    const choice = rest.trim()
    const isBold = unlisted.includes(`${unmark(choice)}**`)
    const isMarked = before !== undefined || isBold || unmark(choice) !== choice
    return { kind: 'choice', position: letterIndex(letter), text: unmark(choice), marked: isMarked ? choice : undefined }
  }
  const [, boxed] = CHECKBOX.exec(source) ?? []
  if (!boxed) return { kind: 'text', text: labels ? text : unlisted }
  return { kind: 'choice', text: unmark(boxed.trim()), marked: unmark(boxed) === boxed.trim() ? undefined : unmark(boxed) }
}

export function toTestLines(lines: string[], labels: RegExp | undefined): Line[] {
  return lines.flatMap((line, at) => {
    if (!/[^\s*_=-]/.test(line)) return []
    const place = { row: at + 1, followsGap: !lines[at - 1] }
    if (line.length > MAX_LINE_LENGTH) return { ...place, kind: 'text', text: line } as const
    const keyAt = KEY.test(unbold(line)) ? -1 : line.search(KEY_AT_END)
    const isKeyAtEnd = keyAt > 0 && /[?.]\s|[?.]$|\)\s/.test(line.slice(0, keyAt))
    const [body = '', ...key] = isKeyAtEnd ? [line.slice(0, keyAt).trim(), line.slice(keyAt).trim()] : [line]
    const parts = KEY.test(unbold(body)) ? [body] : splitChoices(body.replace(/^[-•] /, '- '), lines[at + 1] ?? '')
    return [...parts, ...key].filter((part) => part !== '-').map(
      (part, index) => ({ ...place, followsGap: place.followsGap && index === 0, ...classify(part, labels) }) as Line,
    )
  })
}
