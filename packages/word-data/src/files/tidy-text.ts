/* oxlint-disable no-control-regex -- removing control characters is the job */

const NOT_PLAIN = /[^\t\n -~]/
const TERMINAL_COLOURS = /\u001b\[[\d;]{0,20}m/g
const INVISIBLE = /[\u0000-\u0008\u000e-\u001f\u007f-\u009f\u00ad\u200b\ufeff]/g
const LINE_ENDS = /\r\n|[\r\u000b\u000c\u2028\u2029]/
const NO_BREAK_SPACES = /[\u00a0\u202f]/
const ODD_SPACING = /\s{2,}|[^\S ]/

/** The most combining marks on a letter in any script. NFKC turns U+FF9E and U+FF9F into marks. */
const MAX_MARKS = 30
const MARK = String.raw`[\p{M}\uff9e\uff9f]`
const LONG_MARK_RUN = new RegExp(`((?<!${MARK})${MARK}{${MAX_MARKS + 1},})`, 'u')
const HALF_MARK_RUN = new RegExp(`${MARK}{${MAX_MARKS / 2}}`, 'uy')
/** Longer than any text that a lesson or a puzzle may hold. */
const LONGEST_FOLDED = 1000

/** Samples the text every half run, as testing each character for a mark is slow. */
function mayHoldLongRun(text: string): boolean {
  for (let at = 0; at < text.length - MAX_MARKS / 2; at += MAX_MARKS / 2) {
    HALF_MARK_RUN.lastIndex = at
    if (HALF_MARK_RUN.test(text)) return true
  }
  return false
}

/** Skips overlong runs of combining marks, which take quadratic time to normalise. */
function normalize(text: string, form: 'NFC' | 'NFKC'): string {
  if (!mayHoldLongRun(text)) return text.normalize(form)
  return text
    .split(LONG_MARK_RUN)
    .map((part, at) => (at % 2 === 0 ? part.normalize(form) : part))
    .join('')
}

/** Strips invisible characters, and normalises line ends and accents. Joiners stay, for emoji. */
export function removeInvisible(text: string): string {
  if (!NOT_PLAIN.test(text)) return text
  const visible = text.replace(TERMINAL_COLOURS, '').replace(INVISIBLE, '')
  // Over millions of matches, splitting and joining takes half as long as `replace`.
  const spaced = visible.split(LINE_ENDS).join('\n').split(NO_BREAK_SPACES).join(' ')
  return normalize(spaced, 'NFC')
}

/** The form in which readers give text. Text in this form survives export and import unchanged. */
export function tidyText(text: string): string {
  return removeInvisible(text).trim()
}

/** Words with single spaces between them. */
export function oneLine(text: string): string {
  return (ODD_SPACING.test(text) ? text.split(ODD_SPACING).join(' ') : text).trim()
}

/** For comparing keywords and answers, whatever their case, width, spacing or apostrophes. */
export function foldText(text: string): string {
  const trimmed = text.trim()
  if (trimmed.length > LONGEST_FOLDED) return trimmed
  if (!NOT_PLAIN.test(trimmed)) return oneLine(trimmed.toLowerCase())
  return oneLine(normalize(trimmed, 'NFKC').toLowerCase().replace(/[‘’]/g, "'"))
}
