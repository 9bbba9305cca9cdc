import { looksLikeCode } from './find-codes.ts'
import { DIVIDER } from './match-names.ts'

const LIST_SEPARATOR = `\n${DIVIDER}\n`

const linesOf = (text: string): string[] =>
  text
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean)

/** Whether every line, bar a heading, has a code. Only such lists can be merged line by line. */
function isPlainList(text: string): boolean {
  const lines = linesOf(text)
  const codes = lines.filter((line) => line.split(/[^\w-]/).some(looksLikeCode)).length
  return codes === lines.length || (codes === lines.length - 1 && codes > 2)
}

const beginsWith = (whole: string, part: string): boolean =>
  `${linesOf(whole).join('\n')}\n`.startsWith(`${linesOf(part).join('\n')}\n`)

/** Joins two lists so that a name at the end of one is not given to a code in the other. */
export function appendCodes(first: string, second: string): string {
  return [first.trimEnd(), second].filter(Boolean).join(LIST_SEPARATOR)
}

/** Adds another device's new lines. Equal lines match one for one, as pupils can share a code. */
export function mergeCodes(mine: string, theirs: string): string {
  const lists = mine.split(LIST_SEPARATOR)
  const unmatched = lists.filter(isPlainList).flatMap(linesOf)

  function isNew(line: string): boolean {
    const duplicate = unmatched.indexOf(line)
    if (duplicate >= 0) unmatched.splice(duplicate, 1)
    return duplicate < 0
  }

  for (const list of theirs.split(LIST_SEPARATOR)) {
    if (isPlainList(list) && !lists.some((own) => !isPlainList(own) && beginsWith(own, list))) {
      lists.push(linesOf(list).filter(isNew).join('\n'))
    } else if (!lists.some((own) => beginsWith(own, list))) {
      // If their list extends one of ours, it replaces ours.
      const extended = lists.findIndex((own) => beginsWith(list, own))
      lists[extended < 0 ? lists.length : extended] = list
    }
  }
  return lists.filter(Boolean).join(LIST_SEPARATOR)
}
