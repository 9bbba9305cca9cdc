import type { Part } from './letter.ts'
import { TICKS_PER_SECOND } from './stage.ts'

/** Something that bounces and comes straight back has arrived only once. */
const TICKS_AWAY = TICKS_PER_SECOND / 2

/** Which letters a star, a switch, a zone or a balloon answers. Case never matters. */
export interface Lock {
  only?: string
  spell?: string
}

/** Whether a lock takes any notice of a part. One without letters takes pieces too. */
export function admits({ only, spell }: Lock, { char }: Pick<Part, 'char'>): boolean {
  const letters = spell ?? only
  return !letters || (char !== undefined && letters.includes(char.toUpperCase()))
}

/** Returns a function that picks, of the parts that touch something now, those that are new. */
export function watchArrivals(): (touching: readonly Part[], now: number) => Part[] {
  const lastTouch = new Map<Part, number>()
  return (touching, now) =>
    touching.filter((part) => {
      const isNew = now - (lastTouch.get(part) ?? -Infinity) > TICKS_AWAY
      lastTouch.set(part, now)
      return isNew
    })
}

/** Adds to `spelled` each arrival that is the next letter of `word`. No letter counts twice. */
export function spellOn(word: string, spelled: Part[], arrivals: readonly Part[]): boolean {
  const before = spelled.length
  for (const part of arrivals) {
    const isNext = part.char?.toUpperCase() === word[spelled.length]
    if (isNext && !spelled.includes(part)) spelled.push(part)
  }
  return spelled.length > before
}
