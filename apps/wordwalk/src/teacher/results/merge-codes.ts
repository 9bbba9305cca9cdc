import { looksLikeCode } from './find-codes.ts'
import { DIVIDER } from './match-names.ts'

const BORDER = `\n${DIVIDER}\n`

const linesOf = (text: string): string[] =>
  text
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean)

/** Whether each line stands alone. Otherwise a name and the code below it must stay together. */
function isPlainList(text: string): boolean {
  const lines = linesOf(text)
  const codes = lines.filter((line) => line.split(/[^\w-]/).some(looksLikeCode)).length
  return codes === lines.length || (codes === lines.length - 1 && codes > 2)
}

const beginsWith = (whole: string, part: string): boolean =>
  `${linesOf(whole).join('\n')}\n`.startsWith(`${linesOf(part).join('\n')}\n`)

/** Joins two lists so that a name at the end of one is not given to a code in the other. */
export function appendCodes(first: string, second: string): string {
  return [first.trimEnd(), second].filter(Boolean).join(BORDER)
}

/** Adds what another device has besides. Pupils who answer alike share a code, so repeats are counted. */
export function mergeCodes(mine: string, theirs: string): string {
  const lists = mine.split(BORDER)
  const unmatched = lists.filter(isPlainList).flatMap(linesOf)

  function isNew(line: string): boolean {
    const twin = unmatched.indexOf(line)
    if (twin >= 0) unmatched.splice(twin, 1)
    return twin < 0
  }

  for (const list of theirs.split(BORDER)) {
    if (isPlainList(list) && !lists.some((own) => !isPlainList(own) && beginsWith(own, list))) {
      lists.push(linesOf(list).filter(isNew).join('\n'))
    } else if (!lists.some((own) => beginsWith(own, list))) {
      // The other device may have carried on with a list from this one.
      const begun = lists.findIndex((own) => beginsWith(list, own))
      lists[begun < 0 ? lists.length : begun] = list
    }
  }
  return lists.filter(Boolean).join(BORDER)
}
