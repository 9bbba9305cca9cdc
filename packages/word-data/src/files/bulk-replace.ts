const CHUNK_LENGTH = 8192

/**
 * Replaces every match of a global pattern, which must never match the empty string. It works in
 * chunks: `String.replace` holds on to every match until it returns, which over millions of
 * matches costs seconds of garbage collection.
 */
export function replaceMatches(
  text: string,
  pattern: RegExp,
  replace: (match: RegExpExecArray) => string,
): string {
  let done = ''
  let pieces: string[] = []
  let keptTo = 0
  // An earlier call may have stopped midway, if its `replace` threw.
  pattern.lastIndex = 0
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
