import { Parser } from 'htmlparser2'
import { tidyText } from './tidy-text.ts'

const BREAKS = new Set(['br', 'div', 'p', 'li', 'tr', 'td', 'th', 'hr', 'h1', 'h2', 'h3', 'h4'])
const UNSHOWN = new Set(['script', 'style'])

/** What a field that is declared to be HTML shows. The result is text, never markup to insert. */
export function htmlToText(html: string): string {
  let text = ''
  let isShown = true
  new Parser({
    onopentagname(name) {
      if (BREAKS.has(name)) text += ' '
      isShown = !UNSHOWN.has(name)
    },
    onclosetag(name) {
      if (BREAKS.has(name)) text += ' '
      isShown = true
    },
    ontext(piece) {
      if (isShown) text += piece
    },
  }).end(html)
  return tidyText(text).replace(/ {2,}/g, ' ')
}
