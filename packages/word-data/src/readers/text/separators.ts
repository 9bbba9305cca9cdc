import { shareOf } from '../../files/table.ts'
import { asks, headingText, isPhrase, isSentence, unbold } from '../wording.ts'

const SAMPLE_LENGTH = 20_000
const SAMPLE_LINES = 50
const SAMPLE_LINE_LENGTH = 500
/** Any run of symbols may separate, as Quizlet lets its users type their own. */
const SYMBOLS = /( ?)[^\p{L}\p{N}\p{M}\s'‘’"“”().?!¿¡…_*]{1,5}\1| {2}/gu
const QUOTED_CELL = /(?<=^|[,;\t|] ?)"(?:[^"]|"")*"/gm
const CODE = [
  /[{}]$|\(\)|\)[;:]$| = .*;$|==/,
  /^[\w.]+\(.*[ "'].*\)$|^(import|from|const|def) .*[=('"]/,
  /^<\/?\w|^\S+@\w+\.\w+$|^https?:/,
]

/** People mix these in one list. */
export const USUAL_SEPARATOR = /\t| ?[–—=] ?| -|- |: /

/** The first lines, without headings, or anything that would hide or pass for a separator. */
export function sampleLines(lines: string[]): string[] {
  const start = lines.join('\n').slice(0, SAMPLE_LENGTH).replace(QUOTED_CELL, 'x').split('\n')
  const isHeading = (line: string): boolean =>
    headingText(line) !== undefined && !/[\t,;|–—=-]/.test(line)
  return start
    .map((line) =>
      line
        .slice(0, SAMPLE_LINE_LENGTH)
        .replace(/[\s,;]+$/, '')
        .trim(),
    )
    .filter((line) => line !== '' && !isHeading(line))
    .slice(0, SAMPLE_LINES)
    .map(unbold)
}

/** Punctuation splits prose and code too. In a list, what stands before it is short and varies. */
function splitsList(lines: string[], separator: string): boolean {
  if (shareOf(lines, (line) => CODE.some((pattern) => pattern.test(line))) >= 0.3) return false
  const split = lines.filter((line) => line.includes(separator))
  const isComma = /^[,;]$/.test(separator) && shareOf(split, (line) => !/[,;]\S/.test(line)) > 0.5
  if (!isComma && !/^( ?\/ ?|[:-]| {2})$/.test(separator)) return true
  const fronts = split.map((line) => line.split(separator, 1).join().trim())
  if (shareOf(fronts, (front) => asks(front) && /[?.]$/.test(front)) > 0.5) return true
  const hasClauses = (line: string): boolean =>
    /^\p{Lu}[^,;]*[,;] (\p{Ll}|I )/u.test(line) && isSentence(line)
  if (isComma && shareOf(split, hasClauses) >= 0.5) return false
  const areTerms = shareOf(fronts, (front) => isPhrase(front, isComma ? 3 : 6)) >= 0.75
  return areTerms && new Set(fronts).size > Math.max(1, fronts.length / 2)
}

/** The marks that split most lines as a list is split, likeliest first. */
export function findSeparators(lines: string[]): string[] {
  const coverage = (mark: string): number => shareOf(lines, (line) => line.includes(mark))
  if (coverage('\t') >= 0.5) return ['\t']
  const found = lines.slice(0, 5).flatMap((line) => line.match(SYMBOLS) ?? [])
  const marks = [...new Set(found.map((mark) => mark.replace(/^ ?([,;])[ ,;]*$/, '$1')))]
  const best = Math.max(...marks.map(coverage))
  // Words have hyphens and slashes of their own.
  const isEnough = (mark: string): boolean => best >= (/^[-/]$/.test(mark) ? 0.9 : 0.5)
  const widest = marks.filter((mark) => coverage(mark) === best && isEnough(mark))
  const isMixed = widest.length === 0 && shareOf(lines, (line) => USUAL_SEPARATOR.test(line)) > 0.5
  // A dash between spaces, or a comma with none, is seldom punctuation.
  const rank = (mark: string): number =>
    2 * Number(mark.startsWith(' ')) + Number(/^[,;|]$/.test(mark) && coverage(`${mark} `) < best)
  return (isMixed ? [' - '] : widest)
    .filter((mark) => !widest.some((other) => other !== mark && other.includes(mark)))
    .filter((mark) => splitsList(lines, mark))
    .sort((a, b) => rank(b) - rank(a))
}
