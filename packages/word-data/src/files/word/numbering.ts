import { attribute, childNamed, elementsNamed, parsePart, type XmlElement } from '../office-xml.ts'

const LETTERS = 'abcdefghijklmnopqrstuvwxyz'
const ROMAN_UNITS = ['', 'i', 'ii', 'iii', 'iv', 'v', 'vi', 'vii', 'viii', 'ix']
const MAX_ROMAN = 39

const valueOf = (name: string, parent: XmlElement | undefined): string | undefined =>
  attribute('val', childNamed(name, parent))

function indexBy(id: string, elements: XmlElement[]): Map<string | undefined, XmlElement> {
  return new Map(elements.map((element) => [attribute(id, element), element]))
}

function numeral(count: number, style = ''): string {
  let text = String(count)
  if (style.endsWith('Letter')) text = LETTERS.charAt((count - 1) % LETTERS.length)
  if (style.endsWith('Roman') && count > 0 && count <= MAX_ROMAN) {
    text = 'x'.repeat(count / 10) + ROMAN_UNITS[count % 10]
  }
  return style.startsWith('upper') ? text.toUpperCase() : text
}

/** Gives a function that counts an item of a list, and returns its label, such as “b)”. */
function createLabeller(numbering: XmlElement[]): (listId: string, depth: number) => string {
  const lists = indexBy('numId', elementsNamed('num', numbering))
  const patterns = indexBy('abstractNumId', elementsNamed('abstractNum', numbering))
  /** Lists that share a pattern share their counts, unless one says where it starts. */
  const countsByPattern = new Map<XmlElement, number[]>()
  const begun = new Set<string>()
  return (listId, depth) => {
    const list = lists.get(listId)
    const pattern = patterns.get(valueOf('abstractNumId', list))
    if (!list || !pattern) return ''
    const levels = indexBy('ilvl', elementsNamed('lvl', [pattern, list]))
    const level = levels.get(String(depth))
    if (valueOf('numFmt', level) === 'bullet') return '-'

    const override = indexBy('ilvl', elementsNamed('lvlOverride', [list])).get(String(depth))
    const restart = begun.has(`${listId} ${depth}`) ? undefined : valueOf('startOverride', override)
    begun.add(`${listId} ${depth}`)
    const counts = countsByPattern.get(pattern)?.slice(0, depth + 1) ?? []
    const last = counts[depth]
    const continues = restart === undefined && last !== undefined
    counts[depth] = continues ? last + 1 : Number(restart ?? valueOf('start', level) ?? 1)
    countsByPattern.set(pattern, counts)
    return (valueOf('lvlText', level) ?? '').replace(/%(\d)/g, (_field, place: string) => {
      const at = Number(place) - 1
      return numeral(counts[at] ?? 1, valueOf('numFmt', levels.get(String(at))))
    })
  }
}

/**
 * Writes Word's automatic list labels into a document as text. mammoth reports only that a
 * paragraph is in a list, and a test needs to tell “1.” from “a)”.
 */
export function spellOutNumbering(documentXml: string, parts: Map<string, string>): string {
  const labelOf = createLabeller(parsePart(parts.get('word/numbering.xml')))
  const styles = indexBy('styleId', elementsNamed('style', parsePart(parts.get('word/styles.xml'))))
  let result = ''
  let copiedTo = 0
  for (const paragraph of elementsNamed('p', parsePart(documentXml))) {
    const own = childNamed('pPr', paragraph)
    const inherited = childNamed('pPr', styles.get(valueOf('pStyle', own) ?? ''))
    const setting = (name: string): string | undefined =>
      valueOf(name, childNamed('numPr', own)) ?? valueOf(name, childNamed('numPr', inherited))
    const label = labelOf(setting('numId') ?? '', Number(setting('ilvl') ?? 0))
    if (!label || !own?.endIndex) continue
    const text = label.replaceAll('&', '&amp;').replaceAll('<', '&lt;')
    result += documentXml.slice(copiedTo, own.endIndex + 1)
    result += `<w:r><w:t xml:space="preserve">${text} </w:t></w:r>`
    copiedTo = own.endIndex + 1
  }
  return result + documentXml.slice(copiedTo)
}
