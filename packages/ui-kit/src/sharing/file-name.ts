const MAX_STEM_LENGTH = 60

/** A file's name without its ending. It keeps only a title's words, so that every system accepts it. */
export function fileStemOf(title: string): string {
  const words = title.match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['untitled']
  return Array.from(words.join('-').toLowerCase()).slice(0, MAX_STEM_LENGTH).join('')
}
