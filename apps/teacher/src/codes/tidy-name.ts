const DAY = '(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)day|today|yesterday'
const MONTH = '(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}\\.?'
const NUMERIC_DATE = '\\d{1,4}[/.-]\\d{1,2}[/.-]\\d{1,4}'
const DATE = `${NUMERIC_DATE}|\\d{1,2}/\\d{1,2}|(?:\\d{1,2} ${MONTH}|${MONTH} \\d{1,2})(?:,? \\d{4})?|${DAY}`
const CLOCK = '(?<![\\d.])\\d{1,2}[:.]\\d\\d(?:[:.]\\d\\d(?:\\.\\d+)?)?(?!\\.?\\d)'
const ZONE = '(?:GMT|UTC)(?:[+-]\\d+(?::\\d\\d)?)?|(?:[ECMP][SD]T|[CEW]ES?T|BST)\\b'
const TIME = `${CLOCK}(?: ?[ap]\\.?m\\b\\.?)?(?:Z| (?:${ZONE}))?`
const TIME_AGO = '\\b(?:just now|(?:\\d{1,3}|an?) ?[a-z]{1,7} ago)\\b'

/** What chats and online forms put beside each message. */
const TIMESTAMP = new RegExp(
  `[[(]?(?:(?:\\b(?:${DATE})(?:,? (?:at )?|T))?${TIME}(?:,? ${NUMERIC_DATE})?|${TIME_AGO})[\\])]?|${NUMERIC_DATE}`,
  'gi',
)
/** A list's number or bullet. In one long line, the next item's number follows a name. */
const NUMBERING = /^(?:\(?\d{1,4}[.)]|\d{1,4}[,; ]+(?=\p{L})|[*•·#>])\s*| \d{1,4}[.)]$/gu
/** Zoom's "From Ana to Everyone:". */
const SENDER = /^from (.+?) to [^:]*/i
/** Greetings and thanks, which must not be mistaken for names. */
const SMALL_TALK =
  /^(?:(?:hi|hello|miss|sir|done|finished|here|thanks|thank you|bye|ok)\b[\s,.!]*)+$/i
const LABELS =
  /(?:^|[\s,;:])(?:(?:here(?: is|['’]s) )?(?:my |the )?(?:result )?code(?: is)?(?![\p{L}\p{N}])|name ?:)/giu
const EDGES = /^[\s,;:|"–—-]{1,20}|[\s,;:|"=–—•([-]{1,20}$/g
const BRACKETED = /^[([]([^()[\]]*)[)\]]$/
/** A form may collect addresses as well as names. */
const ADDRESS = /<?[\w.+-]{1,64}@[\w.-]{1,255}>?/g
const INVISIBLE = /[\u200e\u200f\u202a-\u202e]/g

const trim = (text: string): string => text.replace(EDGES, '').replace(BRACKETED, '$1')
const plain = (text: string): string => text.replace(INVISIBLE, '').replace(/\s+/g, ' ')

/** The name in the text beside a code, without list numbers, times, labels and punctuation. */
export function tidyName(text: string): string {
  const words = trim(plain(plain(text).replace(TIMESTAMP, ' ')))
  const name = trim(plain(words.replace(NUMBERING, '').replace(SENDER, '$1').replace(LABELS, ' ')))
  if (!/[\p{L}\p{N}]/u.test(name) || SMALL_TALK.test(name)) return ''
  return trim(plain(name.replace(ADDRESS, ' '))) || name
}

/** Whether a line has a time of day, as the head of a chat message does. */
export function hasTime(line: string): boolean {
  return new RegExp(`${TIME}|${TIME_AGO}`, 'i').test(line)
}
