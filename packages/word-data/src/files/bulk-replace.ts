// `String.replace` holds on to every match until it returns, which over millions of matches
// costs seconds of garbage collection. These functions work in chunks.

const CHUNK_LENGTH = 8192
const UNIT_COUNT = 0x1_0000
const UNKNOWN = -1
const DROPPED = -2

/** Replaces every match of a global pattern, which must never match the empty string. */
export function replaceMatches(
  text: string,
  pattern: RegExp,
  replace: (match: RegExpExecArray) => string,
): string {
  let done = ''
  let pieces: string[] = []
  let keptTo = 0
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    const replacement = replace(match)
    if (replacement === match[0]) continue
    pieces.push(text.slice(keptTo, match.index), replacement)
    keptTo = pattern.lastIndex
    if (pieces.length < CHUNK_LENGTH) continue
    done += pieces.join('')
    pieces = []
  }
  return done + pieces.join('') + text.slice(keptTo)
}

/** A faster path for a pattern that matches one UTF-16 unit. `replace` gives one or none. */
export function replaceUnits(
  text: string,
  pattern: RegExp,
  replace: (unit: string) => string,
): string {
  if (text.search(pattern) < 0) return text
  if (text.length < CHUNK_LENGTH) return text.replace(pattern, replace)
  const table = new Int32Array(UNIT_COUNT).fill(UNKNOWN)
  const chunks: string[] = []
  for (let start = 0; start < text.length; start += CHUNK_LENGTH) {
    const end = Math.min(text.length, start + CHUNK_LENGTH)
    const units: number[] = []
    for (let at = start; at < end; at++) {
      const unit = text.charCodeAt(at)
      if (table[unit] === UNKNOWN) {
        table[unit] = text.charAt(at).replace(pattern, replace).codePointAt(0) ?? DROPPED
      }
      const result = table[unit] ?? DROPPED
      if (result !== DROPPED) units.push(result)
    }
    chunks.push(String.fromCharCode(...units))
  }
  return chunks.join('')
}
