import { DELIMITERS, parseCsv } from '../../files/csv.ts'
import type { Report } from '../../files/report.ts'
import { shareOf, type Row } from '../../files/table.ts'
import { assertCount, MAX_DRAFTS, type Reading } from '../reading.ts'
import { readTable } from '../table/read-table.ts'
import type { Role } from '../table/roles.ts'
import { asks } from '../wording.ts'
import { readHtmlField } from './html-field.ts'

const SETTING =
  /^#(separator|html|tags|columns|deck|notetype|(?:notetype|deck|tags|guid) column):(.*)$/i
const SEPARATORS = new Map(
  Object.entries({ tab: '\t', comma: ',', semicolon: ';', space: ' ', pipe: '|', colon: ':' }),
)
const CLOZE = /\{\{c(\d+)::([^{}]*)\}\}/g
/** An exported card's back repeats its front, above this rule or a blank line. */
const ANSWER_RULE = /<hr id=["']?answer["']?\s?\/?>/i
/** Older versions write no settings, and are known by that rule or a cloze. */
const MARKUP = /<hr id=["']*answer|\{\{c\d+::/
const SAMPLE_LENGTH = 2000

/** A cloze note hides every gap that has its first number, and shows the others. */
function readCloze(note: string): { hidden: string; shown: string } | undefined {
  const hidden = new Set<string>()
  let first: string | undefined
  const shown = note.replace(CLOZE, (_cloze, number: string, content: string) => {
    const [answer = ''] = content.split('::', 1)
    first ??= number
    if (number !== first) return answer
    hidden.add(answer)
    return '___'
  })
  return hidden.size > 0 ? { hidden: [...hidden].join(', '), shown } : undefined
}

function dropRepeatedFront([front = '', back = '', ...rest]: string[]): string[] {
  const afterFront = back.startsWith(front) && /^\s\s/.test(back.slice(front.length))
  const [above = '', below] = back.split(ANSWER_RULE, 2)
  return [front, below ?? (afterFront ? above.slice(front.length) : above), ...rest]
}

/** A spreadsheet that saves the file again changes its separator, but not the line that names it. */
function parseNotes(notes: string, declared: string): Promise<Row[]> {
  const named = SEPARATORS.get(declared) ?? declared.slice(0, 1)
  const [first = ''] = notes.trim().split('\n', 1)
  const other = DELIMITERS.find((mark) => first.includes(mark))
  return parseCsv(notes, (notes.includes(named) ? named : other) || '\t')
}

/** Reads Anki's notes or cards in plain text, which begin with lines such as `#separator:tab`. */
export async function readAnki(text: string, report: Report): Promise<Reading | undefined> {
  const [first = ''] = text.trimStart().split('\n', 1)
  if (!SETTING.test(first) && !MARKUP.test(text.slice(0, SAMPLE_LENGTH))) return undefined
  const settings = new Map<string, string>()
  const lines = text.split('\n').map((line) => {
    const [, name, value = ''] = SETTING.exec(line) ?? []
    if (name) settings.set(name.toLowerCase(), value.trim().replace(/(?<=\w)[,;]+$/, ''))
    if (!name) return line
    return name.toLowerCase() === 'columns' ? value : ''
  })
  const parsed = await parseNotes(
    lines.join('\n'),
    settings.get('separator')?.toLowerCase() ?? 'tab',
  )
  assertCount(parsed.length, MAX_DRAFTS)

  const notFields = ['deck', 'tags', 'notetype', 'guid'].map(
    (name) => Number(settings.get(`${name} column`)) - 1,
  )
  const [deckAt = NaN, tagsAt = NaN] = notFields
  const isHtml = settings.get('html')?.toLowerCase() !== 'false'
  const notes = parsed.map(({ number, cells }) => {
    const fields = dropRepeatedFront(cells.filter((_cell, at) => !notFields.includes(at))).map(
      (cell) =>
        isHtml || cell.includes('[sound:') ? readHtmlField(cell, number, report) : cell.trim(),
    )
    const deck = cells[deckAt]?.split('::').at(-1) ?? ''
    return { number, fields, deck, tags: cells[tagsAt] ?? '', cloze: readCloze(fields[0] ?? '') }
  })
  const header = settings.has('columns') ? notes[0] : undefined
  const cards = notes.slice(header ? 1 : 0)
  const isOneDeck = new Set(cards.map(({ deck }) => deck)).size === 1
  const isAllCloze = cards.every(({ cloze }) => cloze)
  const isQuestion = ([front = '', back = '']: string[]): boolean => asks(front) && !asks(back)
  const areTerms = !header && shareOf(cards, ({ fields }) => isQuestion(fields)) < 0.5
  // Among terms, a question's answer is the term, so that a game asks it the right way round.
  const sides = notes.map(({ fields, cloze }) => {
    if (!cloze)
      return areTerms && isQuestion(fields)
        ? [...fields.slice(0, 2).reverse(), ...fields.slice(2)]
        : fields
    const pair = [cloze.hidden, cloze.shown]
    return [...(isAllCloze ? pair.reverse() : pair), ...fields.slice(1)]
  })
  const width = Math.max(0, ...sides.map((fields) => fields.length))
  const rows = notes.map(({ number, deck, tags }, at) => {
    const fields = Array.from({ length: width }, (_field, column) => sides[at]?.[column] ?? '')
    return { number, cells: [...fields, ...(isOneDeck ? [tags] : [deck, tags])] }
  })
  const known: (Role | undefined)[] = isAllCloze ? ['question', 'right', 'explanation'] : []
  known[width] = 'group'
  const table = { rows, known, header: header && !isAllCloze ? header.number : ('none' as const) }
  const title = settings.get('deck')?.split('::').at(-1) ?? (isOneDeck ? cards[0]?.deck : '')
  const body = header && isAllCloze ? rows.slice(1) : rows
  return { ...readTable({ ...table, rows: body, isCards: true }, report), format: 'anki', title }
}
