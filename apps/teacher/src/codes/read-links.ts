import { InputError } from '@lexicade/engine-core/input-error'
import { decodeLink } from '@lexicade/engine-core/link'
import { resultLink, type Result } from '@lexicade/word-data/result'
import { DIVIDER } from './match-names.ts'
import type { Unread } from './read-codes.ts'

export interface LinksReading {
  results: Result[]
  unread: Unread[]
  /** The text without its links, in which there may still be short codes. */
  rest: string
}

/** Where a mail program has wrapped a line, and perhaps quoted it. */
const BREAK = String.raw`[ \t]{0,8}\r?\n[> \t]{0,16}`
/** A link inside a redirect is escaped. */
const MARKER = new RegExp(['(?:#|%23)', ...'result', '(?:=|%3D)'].join(`(?:${BREAK})?`), 'g')
const PIECE = new RegExp(String.raw`(?:${BREAK}| )?([\w.-]+)`, 'y')
const MAX_PIECES = 200
const QUOTED_LENGTH = 40

type Decoded = { length: number } & ({ result: Result } | { problem: string })

/** A link's checksum says where it ends, so pieces are added until it reads. */
async function decodeStart(text: string): Promise<Decoded> {
  let failure: Decoded | undefined
  let body = ''
  let length = 0
  for (let count = 0; count < MAX_PIECES; count++) {
    PIECE.lastIndex = length
    const piece = PIECE.exec(text)?.[1]
    if (!piece) break
    length = PIECE.lastIndex
    body += piece
    try {
      const result = await decodeLink(resultLink, `#result=${body}`)
      if (result) return { length, result }
    } catch (error) {
      if (!(error instanceof InputError)) throw error
      failure ??= { length, problem: error.message }
    }
  }
  return failure ?? { length, problem: 'This result link is cut short.' }
}

/** Finds every result link in any text, such as a chat, a mail or a form's export. */
export async function readLinks(text: string): Promise<LinksReading> {
  const [start = '', ...parts] = text.split(MARKER)
  const reading: LinksReading = { results: [], unread: [], rest: '' }
  let before = start
  for (const part of parts) {
    const decoded = await decodeStart(part)
    // The address goes with its link. A divider keeps the name beside it from another pupil's code.
    const address = before.lastIndexOf('http')
    const isAddress = address >= 0 && !/\s/.test(before.slice(address))
    const words = isAddress ? before.slice(0, address) : before
    reading.rest += `${words}\n${DIVIDER}\n`
    if ('result' in decoded) reading.results.push(decoded.result)
    else {
      const label = words.split('\n').at(-1)?.slice(-QUOTED_LENGTH).trim() ?? ''
      const where = label ? `After “${label}”: ` : ''
      reading.unread.push({ text: '', problem: where + decoded.problem })
    }
    before = part.slice(decoded.length)
  }
  reading.rest += before
  return reading
}
