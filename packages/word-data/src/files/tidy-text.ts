/* oxlint-disable no-control-regex -- removing control characters is the job */
const TERMINAL_COLOURS = /\u001b\[[\d;]{0,20}m/g
const INVISIBLE = /[\u0000-\u0008\u000e-\u001f\u007f-\u009f\u00ad\u200b\ufeff]/g
const LINE_ENDS = /\r\n?|[\u000b\u000c\u2028\u2029]/g
const NO_BREAK_SPACES = /[\u00a0\u202f]/g

/** Removes what copying and saving leave in text unseen. Joiners stay, as emoji need them. */
export function removeDebris(text: string): string {
  return text
    .replace(TERMINAL_COLOURS, '')
    .replace(INVISIBLE, '')
    .replace(LINE_ENDS, '\n')
    .replace(NO_BREAK_SPACES, ' ')
    .normalize('NFC')
}

/** The form in which readers give text. Text in this form survives export and import unchanged. */
export function tidyText(text: string): string {
  return removeDebris(text).trim()
}

/** For comparing keywords and answers, whatever their case, width, spacing or apostrophes. */
export function foldText(text: string): string {
  return text.normalize('NFKC').toLowerCase().replace(/[‘’]/g, "'").replace(/\s+/g, ' ').trim()
}
