import type { Level } from '../content/level.ts'
import { inkUsed, type Drop } from '../sim/drops.ts'
import { lengthOf } from '../sim/stroke.ts'
import { BLANK, ruleFor } from '../sim/word-rules.ts'

export type Givens = Pick<Level, 'ink' | 'rack' | 'words' | 'pen'>
export type Refusal = 'ink' | 'room' | 'empty' | 'rack' | 'space' | 'full' | 'short' | 'word'

export interface Tile {
  char: string
  isUsed: boolean
}

/** The letters of a line that the player chose: neither spaces nor a pattern's own. */
function chosenIn(text: string, pattern: string | undefined): string[] {
  return [...text].filter((char, at) => char !== ' ' && (!pattern || pattern[at] === BLANK))
}

/** The rack for the line after `drops`, and which of its tiles are spent once `text` hangs. */
export function tilesOf(level: Givens, drops: readonly Drop[], text: string): Tile[] | undefined {
  const rule = ruleFor(level, drops.length)
  const rack = rule.rack ?? level.rack
  if (!rack) return undefined
  const earlier = drops.flatMap(({ line }, at) => {
    const { rack: own, pattern } = ruleFor(level, at)
    return rule.rack || own ? [] : chosenIn(line.text, pattern)
  })
  const tiles = [...rack].map((char) => ({ char, isUsed: false }))
  for (const used of [...earlier, ...chosenIn(text, rule.pattern)]) {
    const tile = tiles.find(({ char, isUsed }) => !isUsed && char === used)
    if (tile) tile.isUsed = true
  }
  return tiles
}

function freeTiles(level: Givens, drops: readonly Drop[], text: string): string[] | undefined {
  return tilesOf(level, drops, text)?.flatMap(({ char, isUsed }) => (isUsed ? [] : [char]))
}

const isSameLetter = (a: string, b: string): boolean => a.toUpperCase() === b.toUpperCase()

/** A pattern's own letters from `from` up to its next blank. */
const givenAt = (pattern: string, from: number): string => pattern.slice(from).split(BLANK)[0] ?? ''

/**
 * The line's text once `key` is typed. A rack or a pattern decides the case. A pattern's own letters
 * may be typed or skipped, so `WRD` and `WORD` both fill `_O__`.
 */
export function typeInto(
  level: Givens,
  drops: readonly Drop[],
  text: string,
  key: string,
): { text: string } | { refusal: Refusal } {
  const { pattern = '', welded } = ruleFor(level, drops.length)
  if (key === ' ') return pattern || welded ? { refusal: 'space' } : { text: text + key }
  if (pattern && text.length >= pattern.length) {
    const ending = [...(pattern.split(BLANK).at(-1) ?? '')]
    return ending.some((char) => isSameLetter(char, key)) ? { text } : { refusal: 'full' }
  }
  const given = givenAt(pattern, text.length)
  if (given && !pattern.includes(BLANK)) return { text: pattern }
  if (isSameLetter(given.charAt(0), key)) return { text: text + given.charAt(0) }
  const tiles = freeTiles(level, drops, text) ?? [key]
  const char = tiles.includes(key) ? key : tiles.find((tile) => isSameLetter(tile, key))
  if (!char) return { refusal: 'rack' }
  const longer = text + given + char
  // The word is whole as soon as its last blank is filled, so that it can be aimed.
  const isFilled = !pattern.includes(BLANK, longer.length)
  return { text: isFilled ? longer + pattern.slice(longer.length) : longer }
}

/** How many characters Backspace leaves: it takes a pattern's ending with the blank before it. */
export function lengthAfterErasing(level: Givens, drops: readonly Drop[], text: string): number {
  const { pattern } = ruleFor(level, drops.length)
  return pattern?.length === text.length ? Math.max(0, pattern.lastIndexOf(BLANK)) : text.length - 1
}

/** Whether there are ink and tiles enough for another line. */
export function canDropMore(level: Givens, drops: readonly Drop[]): boolean {
  const { pattern = BLANK } = ruleFor(level, drops.length)
  const tiles = freeTiles(level, drops, '')?.length ?? Infinity
  return level.ink - inkUsed(drops) >= pattern.length && tiles >= chosenIn(pattern, pattern).length
}

/** Why no player could have made these drops, if that is so. */
export function faultIn(level: Givens, drops: readonly Drop[]): string | undefined {
  if (inkUsed(drops) > level.ink) return 'It drops more letters than its level allows.'
  for (const [at, { line, stroke }] of drops.entries()) {
    if (stroke && (at > 0 || !level.pen || lengthOf(stroke) > level.pen.length))
      return 'It draws more than its level allows.'
    const { pattern, welded } = ruleFor(level, at)
    if (welded && line.nudges?.some(Boolean)) return 'It moves the letters of a welded word apart.'
    const typed = [...line.text].reduce((text, key) => {
      const outcome = typeInto(level, drops.slice(0, at), text, key)
      return 'text' in outcome ? outcome.text : text
    }, '')
    if (typed !== line.text || (pattern && pattern.length !== typed.length))
      return `“${line.text}” is not made of the letters that its level gives.`
  }
  return undefined
}
