/** A rule that turns an answer, such as PLUM, into a tile, such as LUMP. */
export interface Disguise {
  disguises(tile: string, answer: string): boolean
  /** The explanation for the end screen. */
  explain(tile: string, answer: string): string
}

const sorted = (word: string): string => word.split('').sort().join('')
const reversed = (word: string): string => word.split('').reverse().join('')
const arrow = (tile: string, answer: string): string => `${tile} → ${answer}`

function highlight(tile: string, answer: string, start: number): string {
  return (
    tile.slice(0, start).toLowerCase() + answer + tile.slice(start + answer.length).toLowerCase()
  )
}

function disguise(rule: Disguise['disguises'], explain: Disguise['explain'] = arrow): Disguise {
  return { disguises: (tile, answer) => tile !== answer && rule(tile, answer), explain }
}

export const DISGUISES: Readonly<Record<string, Disguise>> = {
  hides: disguise(
    (tile, answer) => tile.includes(answer),
    (tile, answer) => highlight(tile, answer, tile.indexOf(answer)),
  ),
  starts: disguise(
    (tile, answer) => tile.startsWith(answer),
    (tile, answer) => highlight(tile, answer, 0),
  ),
  ends: disguise(
    (tile, answer) => tile.endsWith(answer),
    (tile, answer) => highlight(tile, answer, tile.length - answer.length),
  ),
  anagram: disguise(
    (tile, answer) => tile.length === answer.length && sorted(tile) === sorted(answer),
  ),
  reversed: disguise((tile, answer) => tile.length === answer.length && reversed(tile) === answer),
  'added-first': disguise((tile, answer) => tile.slice(1) === answer),
  'added-last': disguise((tile, answer) => tile.slice(0, -1) === answer),
  'dropped-first': disguise((tile, answer) => answer.slice(1) === tile),
  'dropped-last': disguise((tile, answer) => answer.slice(0, -1) === tile),
  'changed-first': disguise((tile, answer) => tile.slice(1) === answer.slice(1)),
}

const BLANK = '___'

/** FOOT in `___BALL` gives FOOTBALL, and DOG in `HOT ___` gives HOT DOG. */
export function fillBlank(title: string, tile: string): string {
  return title.replace(BLANK, tile)
}

/** Puts `gap` between a compound title's blank and its word: `HOT ___` or `HOT___`. */
export function respace(title: string, gap: ' ' | ''): string {
  const fixed = title.replace(BLANK, '').trim()
  return title.startsWith(BLANK) ? BLANK + gap + fixed : fixed + gap + BLANK
}
