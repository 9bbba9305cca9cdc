import { replaceMatches } from '../files/bulk-replace.ts'
import { parseCsv } from '../files/csv.ts'
import { htmlToText } from '../files/html-text.ts'
import { assertCandidateCount, type Reading } from './candidate.ts'
import { termsToCandidates, type Term } from './terms.ts'

const SETTING =
  /^#(separator|html|tags|columns|deck|notetype|(?:notetype|deck|tags|guid) column):(.*)$/i
const SEPARATORS = new Map(
  Object.entries({ tab: '\t', comma: ',', semicolon: ';', space: ' ', pipe: '|', colon: ':' }),
)
const SETTINGS_SEARCH_LINES = 10
const SOUND = /\[sound:[^[\]]*\]/g
const CLOZE = /\{\{c\d+::([^{}]*)\}\}/g

export function looksLikeAnki(text: string): boolean {
  return text.split('\n', SETTINGS_SEARCH_LINES).some((line) => SETTING.test(line))
}

/** A cloze note asks for its first hidden part, and shows the others. */
function clozeToTerm(row: number, note: string): Term | undefined {
  let term: string | undefined
  const definition = replaceMatches(note, CLOZE, ([, content = '']) => {
    const [answer = ''] = content.split('::', 1)
    if (term !== undefined) return answer
    term = answer
    return '___'
  })
  return term === undefined ? undefined : { row, term, definition }
}

/** Reads Anki's “Notes in Plain Text”. */
export async function readAnki(text: string): Promise<Reading> {
  const settings = new Map<string, string>()
  const notes = text.split('\n').map((line) => {
    const [, name, value = ''] = SETTING.exec(line) ?? []
    if (name) settings.set(name.toLowerCase(), value.trim())
    return name ? '' : line
  })
  const named = settings.get('separator')?.toLowerCase() ?? ''
  const separator = SEPARATORS.get(named) ?? (/^[,;|:]$/.test(named) ? named : '\t')
  const columnOf = (name: string): number => Number(settings.get(`${name} column`)) - 1
  const notFields = ['notetype', 'deck', 'tags', 'guid'].map(columnOf)
  const isHtml = settings.get('html')?.toLowerCase() !== 'false'
  const toText = (cell: string): string =>
    (isHtml ? htmlToText(cell) : cell).replace(SOUND, '').trim()

  const rows = await parseCsv(notes.join('\n'), separator)
  assertCandidateCount(rows.length)
  const terms = rows.map(({ number: row, cells }) => {
    const [front = '', back = ''] = cells.filter((_cell, column) => !notFields.includes(column))
    const term = toText(front)
    return clozeToTerm(row, term) ?? { row, term, definition: toText(back) }
  })
  const deck = settings.get('deck') ?? rows.at(-1)?.cells[columnOf('deck')]
  return { format: 'anki', title: deck?.split('::').at(-1), candidates: termsToCandidates(terms) }
}
