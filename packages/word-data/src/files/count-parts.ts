/** `text.split(separator, most).length`, without making the parts. */
export function countParts(text: string, separator: string, most: number): number {
  let count = 1
  let at = text.indexOf(separator)
  for (; at >= 0 && count < most; count++) at = text.indexOf(separator, at + separator.length)
  return count
}
