import { looksLikeCode } from './find-codes.ts'

/** Each line of a paragraph, unless one has no code: a name and the code below it belong together. */
function piecesOf(text: string): string[] {
  return text
    .split(/\n\s*\n/)
    .map((paragraph) => paragraph.trim())
    .flatMap((paragraph) => {
      const lines = paragraph.split('\n').map((line) => line.trim())
      return lines.every((line) => line.split(/[^\w-]/).some(looksLikeCode)) ? lines : [paragraph]
    })
    .filter(Boolean)
}

/** Joins two texts of codes, as paragraphs apart. */
export function appendCodes(first: string, second: string): string {
  return [first.trimEnd(), second].filter(Boolean).join('\n\n')
}

/** Adds what another device has besides. Pupils who answer alike share a code, so repeats are counted. */
export function mergeCodes(mine: string, theirs: string): string {
  if (mine.includes(theirs.trim())) return mine
  if (theirs.includes(mine.trim())) return theirs
  const unmatched = piecesOf(mine)
  const added = piecesOf(theirs).filter((piece) => {
    const twin = unmatched.indexOf(piece)
    if (twin >= 0) unmatched.splice(twin, 1)
    return twin < 0
  })
  if (added.length === 0) return mine
  const paragraphs = added.map((piece) => (piece.includes('\n') ? `\n${piece}\n` : piece))
  return appendCodes(mine, paragraphs.join('\n').trim())
}
