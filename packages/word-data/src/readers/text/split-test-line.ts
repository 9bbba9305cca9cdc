import { toLetter } from './other-labels.ts'

/**
 * Splits “1. Up? a) yes b) no” into its question and choices, unless `nextLine` begins the choices.
 * `names` is the pattern of a label.
 */
export function splitTestLine(line: string, nextLine: string, names: string): string[] {
  const pattern = new RegExp(String.raw`(?<=^|\s)[*✓✔]{0,2}\(?(${names})([.)])(?=\s)`, 'gi')
  const [first, ...rest] = line.matchAll(pattern)
  if (!first) return [line]
  if (first.index > 0 && (!/a/i.test(toLetter(first[1] ?? '')) || /^\W*a[.)]/i.test(nextLine)))
    return [line]
  const labels = [first]
  for (const label of rest) {
    const [, letter = '', closing] = labels.at(-1) ?? []
    const step = toLetter(label[1] ?? '').charCodeAt(0) - toLetter(letter).charCodeAt(0)
    // Choices in two columns run “a) c)”, then “b) d)”.
    const isNext = step === 1 || (step === 2 && /(\t| {2})$/.test(line.slice(0, label.index)))
    if (isNext && label[2] === closing) labels.push(label)
  }
  if (labels.length < 2) return [line]
  const starts = [0, ...labels.map(({ index }) => index)]
  return starts.flatMap(
    (start, at) =>
      line
        .slice(start, starts[at + 1])
        .trim()
        .replace(/[,;]$| [/|]$/, '') || [],
  )
}
