import { damagedArchive } from '../archive.ts'
import { attribute, elementsNamed, parsePart } from '../office-xml.ts'
import type { Sheet } from '../table.ts'
import { createCellFormatter } from './cell-format.ts'
import { readSharedStrings, readSheet } from './sheet.ts'

/** The sheets of an unpacked .xlsx, with each cell as it is formatted. Hidden sheets come last. */
export function readWorkbook(parts: Map<string, string>): Sheet[] {
  const workbook = parsePart(parts.get('xl/workbook.xml'))
  const links = elementsNamed('Relationship', parsePart(parts.get('xl/_rels/workbook.xml.rels')))

  function linkedPart(name: string, ending: string): string | undefined {
    const link = links.find((each) => attribute(name, each)?.split('/').at(-1) === ending)
    if (!link) return undefined
    const target = attribute('Target', link) ?? ''
    return parts.get(target.startsWith('/') ? target.slice(1) : `xl/${target}`)
  }

  const strings = readSharedStrings(linkedPart('Type', 'sharedStrings'))
  const calendar = attribute('date1904', elementsNamed('workbookPr', workbook)[0])
  const formatCell = createCellFormatter(
    linkedPart('Type', 'styles'),
    /^(1|true)$/.test(calendar ?? ''),
  )
  const entries = elementsNamed('sheet', workbook)
  if (entries.length === 0) throw damagedArchive()
  const hidden = entries.filter((entry) => /hidden/i.test(attribute('state', entry) ?? ''))
  return [...entries.filter((entry) => !hidden.includes(entry)), ...hidden].map((entry) => {
    const xml = linkedPart('Id', attribute('id', entry) ?? '')
    if (xml === undefined) throw damagedArchive()
    return { name: attribute('name', entry) ?? '', ...readSheet(xml, strings, formatCell) }
  })
}
