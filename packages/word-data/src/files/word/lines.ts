import { quote, type Report } from '../report.ts'

/** The part of mammoth's model of a document that is read here. It publishes no types for it. */
export interface WordNode {
  type: string
  children?: WordNode[]
  value?: string
  checked?: boolean
  colSpan?: number
  isBold?: boolean
  isUnderline?: boolean
  highlight?: string | null
}

const EMPHASES = ['isBold', 'isUnderline', 'highlight'] as const
type Emphasis = (typeof EMPHASES)[number]

/** A line of text, with the run that each UTF-16 unit came from. */
export interface Line {
  text: string
  runs: WordNode[]
}

/** A choice's letter, or a bullet. */
export const CHOICE_LABEL = /(?<=^|\s)\(?[a-h][.)]\s+|^\s*-\s+/gi

/** For underlined spaces or tabs, which are how people draw one. */
const GAP = '____'

function textOf(node: WordNode, run: WordNode): string {
  if (node.type === 'break') return '\n'
  if (node.type === 'checkbox') return node.checked ? '☑' : '☐'
  if (node.type === 'tab') return run.isUnderline ? GAP : '\t'
  const text = node.value ?? ''
  return run.isUnderline && /^\s{3,}$/.test(text) ? GAP : text
}

/** The lines of a paragraph, or of all those in a cell. */
export function linesOf(root: WordNode): Line[] {
  const lines: Line[] = []
  function visit(node: WordNode, run: WordNode): void {
    if (node.type === 'paragraph') lines.push({ text: '', runs: [] })
    for (const child of node.children ?? []) visit(child, node.type === 'run' ? node : run)
    const text = textOf(node, run)
    const line = lines.at(-1)
    if (text === '\n') lines.push({ text: '', runs: [] })
    else if (line) {
      line.text += text
      for (let left = text.length; left > 0; left--) line.runs.push(run)
    }
  }
  visit(root, root)
  return lines
}

interface Choice {
  line: Line
  start: number
  end: number
}

function choicesIn(line: Line): Choice[] {
  const labels = [...line.text.matchAll(CHOICE_LABEL)]
  return labels
    .map(({ index, 0: label }, at) => ({
      line,
      start: index + label.length,
      end: line.text.slice(0, labels[at + 1]?.index).trimEnd().length,
    }))
    .filter(({ start, end }) => end > start)
}

/** Most of it, as a full stop is often left out of the selection. */
function has(emphasis: Emphasis, { line, start, end }: Choice): boolean {
  return line.runs.slice(start, end).filter((run) => run[emphasis]).length > (end - start) / 2
}

function warnOfUnderlining(lines: Line[], report: Report): void {
  for (const { text, runs } of lines) {
    const units = text.split('')
    const underlined = units
      .filter((unit, at) => unit !== '_' && runs[at]?.isUnderline)
      .join('')
      .trim()
    // A line that is underlined throughout is a heading.
    if (!underlined || underlined === text.trim()) continue
    report.warnings.push(`The underlining of ${quote(underlined)} in ${quote(text)} is not kept.`)
  }
}

/** The lines as text. Where some choices are emphasised and others not, those become `**so**`. */
export function toText(lines: Line[], report: Report): string {
  const choices = lines.flatMap(choicesIn)
  const telling = EMPHASES.filter((emphasis) => !choices.every((choice) => has(emphasis, choice)))
  const marked = choices.filter((choice) => telling.some((emphasis) => has(emphasis, choice)))
  const texts = new Map<Line, string>()
  for (const { line, start, end } of marked.reverse()) {
    const text = texts.get(line) ?? line.text
    texts.set(line, `${text.slice(0, start)}**${text.slice(start, end)}**${text.slice(end)}`)
  }
  warnOfUnderlining(
    lines.filter((line) => !texts.has(line)),
    report,
  )
  return lines.map((line) => texts.get(line) ?? line.text).join('\n')
}
