import { DRUMS } from './instruments.ts'
import { keyOf } from './pitch.ts'
import type { Score } from './score.ts'

/** A note or a chord. Times are in beats. */
export interface WrittenNote {
  keys: number[]
  start: number
  length: number
  /** 1 unless marked. */
  stress: number
}

type Metre = Pick<Score, 'beatsPerBar' | 'chords'>

const REST = '.'
const HOLD = '-'
const STRESS_MARKS: Record<string, number> = { '!': 1.15, '?': 0.72 }

function barsOf(line: string): string[] {
  return line
    .split(/[|\n]/)
    .map((bar) => bar.trim())
    .filter(Boolean)
}

function readStep(step: string, { chords }: Metre): Pick<WrittenNote, 'keys' | 'stress'> {
  const stress = STRESS_MARKS[step.slice(-1)]
  const names = (stress ? step.slice(0, -1) : step).split('+')
  const notes = names.flatMap((name) => (chords?.[name] ?? DRUMS[name] ?? name).split('+'))
  return { keys: notes.map(keyOf), stress: stress ?? 1 }
}

/**
 * Reads bars such as `C4 - E4+G4 . | Am? Am!`. The steps of a bar share its time equally: `-`
 * holds, `.` rests, `+` stacks notes, and a closing `!` or `?` plays harder or softer.
 */
export function readBars(bars: readonly string[], metre: Metre): WrittenNote[] {
  const { beatsPerBar } = metre
  const notes: WrittenNote[] = []
  let held: WrittenNote | undefined
  for (const [barIndex, bar] of bars.entries()) {
    const steps = bar.split(/\s+/)
    if (steps.length % beatsPerBar !== 0 && beatsPerBar % steps.length !== 0) {
      throw new Error(`The bar "${bar}" has ${steps.length} steps, for ${beatsPerBar} beats.`)
    }
    const length = beatsPerBar / steps.length
    for (const [stepIndex, step] of steps.entries()) {
      if (step === REST) held = undefined
      else if (step !== HOLD) {
        const start = barIndex * beatsPerBar + stepIndex * length
        held = { ...readStep(step, metre), start, length }
        notes.push(held)
      } else if (held) held.length += length
      else throw new Error(`The bar "${bar}" holds a note that has not begun.`)
    }
  }
  return notes
}

function barCountOf(section: Score['sections'][number]): number {
  return Math.max(...Object.values(section).map((line = '') => barsOf(line).length))
}

export function beatCountOf(score: Score): number {
  return score.sections.reduce((bars, section) => bars + barCountOf(section), 0) * score.beatsPerBar
}

/** One part's notes through the whole piece. */
export function readPart(score: Score, partName: string): WrittenNote[] {
  const bars = score.sections.flatMap((section, index) => {
    const pattern = barsOf(section[partName] ?? REST)
    const barCount = barCountOf(section)
    if (barCount % pattern.length !== 0) {
      throw new Error(
        `In section ${index + 1}, "${partName}" has ${pattern.length} bars of ${barCount}.`,
      )
    }
    return Array.from({ length: barCount / pattern.length }, () => pattern).flat()
  })
  return readBars(bars, score)
}
