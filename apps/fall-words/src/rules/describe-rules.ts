import type { Level } from '../content/level.ts'
import { GRID_STEP } from '../sim/stage.ts'
import { BLANK, type WordRule } from '../sim/word-rules.ts'

const PEN_NAMES = { platform: '', ice: ' of ice', spring: ' of spring' }

/** Letter by letter, as a screen reader should say it. */
export const spellOut = (letters: string): string =>
  [...letters].map((char) => (char === BLANK ? 'blank' : char)).join(', ')

function describeWord({ pattern, rack, welded }: WordRule, write: typeof spellOut): string {
  const parts = [
    pattern && `fits the pattern ${write(pattern)}`,
    rack && `is made from ${write(rack)}`,
    welded && 'is welded, and falls as one piece',
  ]
  return parts.filter(Boolean).join(' and ') || 'falls as loose letters'
}

/** A sentence for each rule that is particular to a level. */
export function describeRules(
  { rack, words = [], pen, wholeWords }: Pick<Level, 'rack' | 'words' | 'pen' | 'wholeWords'>,
  write = spellOut,
): string[] {
  const subject = (at: number): string => {
    if (at < words.length - 1) return `Word ${at + 1}`
    return at === 0 ? 'Each word' : 'Each later word'
  }
  return [
    ...(rack ? [`Use only the letters ${write(rack)}, each once.`] : []),
    ...words.map((rule, at) => `${subject(at)} ${describeWord(rule, write)}.`),
    ...(pen
      ? [
          `Draw one stroke${PEN_NAMES[pen.kind]}, up to ${Math.floor(pen.length / GRID_STEP + 1e-9)} steps long, before you drop: press slash, then the arrows, and Space at each corner.`,
        ]
      : []),
    ...(wholeWords ? ['Only real words earn more than one star.'] : []),
  ]
}
