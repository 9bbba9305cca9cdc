import { XMLParser } from 'fast-xml-parser'
import { ReadError } from './file-limits.ts'

const parser = new XMLParser({
  ignoreAttributes: false,
  attributeNamePrefix: '@',
  ignoreDeclaration: true,
  ignorePiTags: true,
  // An answer such as 007 must stay as it is written.
  parseTagValue: false,
  htmlEntities: true,
})

export function parseXml(text: string): unknown {
  try {
    return parser.parse(text.trim(), true)
  } catch (cause) {
    const detail =
      cause instanceof Error ? ` (${cause.message.replace(/\s+/g, ' ').slice(0, 120)})` : ''
    throw new ReadError(`The XML is damaged or cut short${detail}. Export it again.`, { cause })
  }
}
