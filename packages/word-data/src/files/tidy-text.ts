/* oxlint-disable no-control-regex -- removing control characters is the job */

const TERMINAL_COLOURS = /\u001b\[[\d;]{0,20}m/g
const INVISIBLE = /[\u0000-\u0008\u000e-\u001f\u007f-\u009f\u00ad\u200b\ufeff]/g
const LINE_ENDS = /\r\n|[\r\u000b\u000c\u2028\u2029]/g
const NO_BREAK_SPACES = /[\u00a0\u202f]/g
/** No script puts more than 30 marks on a letter, and ordering a heap of them takes quadratic time. */
const MARK_HEAP = /[\p{M}\uff9e\uff9f]{31}/u

function normalize(text: string, form: 'NFC' | 'NFKC'): string {
  return MARK_HEAP.test(text) ? text : text.normalize(form)
}

/** Strips invisible characters, and normalises line ends and accents. Joiners stay, for emoji. */
export function removeInvisible(text: string): string {
  const visible = text.replace(TERMINAL_COLOURS, '').replace(INVISIBLE, '')
  return normalize(visible.replace(LINE_ENDS, '\n').replace(NO_BREAK_SPACES, ' '), 'NFC')
}

/** The form in which readers give text. Text in this form survives export and import unchanged. */
export function tidyText(text: string): string {
  return removeInvisible(text).trim()
}

/** Words with single spaces between them. */
export function oneLine(text: string): string {
  return text.replace(/\s+/g, ' ').trim()
}

/** For comparing keywords and answers, whatever their case, width, spacing or apostrophes. */
export function foldText(text: string): string {
  return oneLine(normalize(text, 'NFKC').toLowerCase().replace(/[‘’]/g, "'"))
}
