import { replaceMatches } from './bulk-replace.ts'
import { tidyText } from './tidy-text.ts'

const NAMED_ENTITIES = new Map(
  Object.entries({
    amp: '&',
    lt: '<',
    gt: '>',
    quot: '"',
    apos: "'",
    nbsp: ' ',
    ndash: '–',
    mdash: '—',
    hellip: '…',
    lsquo: '‘',
    rsquo: '’',
    ldquo: '“',
    rdquo: '”',
    pound: '£',
    euro: '€',
    deg: '°',
    szlig: 'ß',
  }),
)

/** `&eacute;` and its kin are a letter followed by the name of its accent. */
const ACCENTS = new Map(
  Object.entries({
    grave: '\u0300',
    acute: '\u0301',
    circ: '\u0302',
    tilde: '\u0303',
    uml: '\u0308',
    ring: '\u030a',
    cedil: '\u0327',
  }),
)

const LAST_CODE_POINT = 0x10ffff

function decodeEntity([entity, name = '']: RegExpExecArray): string {
  if (name.startsWith('#')) {
    const codePoint = Number(name.replace('#', '0'))
    return codePoint <= LAST_CODE_POINT ? String.fromCodePoint(codePoint) : entity
  }
  const accent = ACCENTS.get(name.slice(1))
  return accent ? name.charAt(0) + accent : (NAMED_ENTITIES.get(name) ?? entity)
}

/** What a field that is declared to be HTML shows. The result is text, never markup to insert. */
export function htmlToText(html: string): string {
  const spaced = replaceMatches(html, /<\/?(?:br|div|p|li)\b[^<>]*>/gi, () => ' ')
  const bare = spaced.replace(/<\/?[a-z][^<>]*>/gi, '')
  const text = replaceMatches(bare, /&(#?\w{1,8});/g, decodeEntity)
  return replaceMatches(tidyText(text), / {2,}/g, () => ' ')
}
