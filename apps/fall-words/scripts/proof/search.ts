import { createRandom, seedRandom } from '@lexicade/engine-core/random'
import type { Level } from '../../src/content/level.ts'
import { faultIn } from '../../src/rules/given-letters.ts'
import { SHORTEST_WORD } from '../../src/rules/rating.ts'
import { inkUsed, type Drop } from '../../src/sim/drops.ts'
import { lineFits, maxOffset } from '../../src/sim/line.ts'
import { readAttempt, rounded, starsReached } from './attempts.ts'
import { wordsFor } from './words.ts'

/** `?` or a word with blanks; or a range, with the mark that says what it is a range of. */
const CHOICE = /(\?|[A-Za-z_]*_[A-Za-z_]*)|(?<=([@:~,]))(-?[\d.]*\d)\.\.(-?[\d.]*\d)/g
const RANGE_STEPS: Record<string, number> = { '@': 1, ':': 0.1, '~': 0.2, ',': 0.2 }
/** The search begins at random, and then mostly varies the best that it has found. */
const RANDOM_SHARE = 0.3
const PARENTS = 12
const DRAWS_PER_TRY = 30

export interface Try {
  drops: Drop[]
  stars: number
}

export interface SearchOptions {
  tries: number
  seed?: string
  allows?(word: string): boolean
}

type Choice = { isWord: boolean; options: string[] }

function choicesIn(
  level: Level,
  template: string,
  { allows = () => true }: SearchOptions,
): Choice[] {
  const lines = template.split('@').length - 1
  const longest = level.par - SHORTEST_WORD * (lines - 1)
  return [...template.matchAll(CHOICE)].map(({ index, 1: word, 2: mark = '', 3: from, 4: to }) => {
    if (!word) {
      const step = RANGE_STEPS[mark] ?? 1
      const length = Math.round((Number(to) - Number(from)) / step) + 1
      const options = Array.from({ length }, (_, at) => `${rounded(Number(from) + at * step)}`)
      return { isWord: false, options }
    }
    const shape = new RegExp(`^${word.replace('?', '.*').replaceAll('_', '.')}$`)
    const line = template.slice(0, index).split('@').length - 1
    const words = wordsFor(level, line, word === '?' ? longest : word.length)
    return { isWord: true, options: words.filter((each) => shape.test(each) && allows(each)) }
  })
}

const likeness = (a: string, b: string): number =>
  [...a].filter((char, at) => char === b[at]).length

/**
 * A seeded hill climb over the attempts, within par, that fit a template such as `?@* _o_@14..22:2..4`.
 * In it `?` is any common word, `_` any letter, `a..b` any value between, and `@*` any offset.
 */
export function* search(level: Level, shorthand: string, options: SearchOptions): Generator<Try> {
  const template = shorthand.replaceAll('@*', `@1..${maxOffset('iii')}`)
  const choices = choicesIn(level, template, options)
  if (choices.some((choice) => choice.options.length === 0)) return
  const random = createRandom(seedRandom(`${level.id} ${options.seed}`))
  const seen = new Set<string>()
  let best: { picks: string[]; stars: number }[] = []

  function vary({ isWord, options: all }: Choice, pick: string): string {
    if (!isWord) return all[all.indexOf(pick) + random.pick([-2, -1, 1, 2])] ?? pick
    const sample = Array.from({ length: 25 }, () => random.pick(all)).filter(
      (each) => each !== pick,
    )
    return sample.toSorted((a, b) => likeness(b, pick) - likeness(a, pick))[0] ?? pick
  }

  function draw(isRandom: boolean): string[] {
    if (isRandom || best.length === 0) return choices.map((choice) => random.pick(choice.options))
    const varied = random.int(0, Math.max(0, choices.length - 1))
    const { picks } = random.pick(best)
    return picks.map((pick, at) => (at === varied ? vary(choices[at] as Choice, pick) : pick))
  }

  let tried = 0
  for (let draws = 0; tried < options.tries && draws < DRAWS_PER_TRY * options.tries; draws++) {
    const picks = draw(tried < RANDOM_SHARE * options.tries || random.float() < RANDOM_SHARE)
    const left = [...picks]
    const text = template.replace(CHOICE, () => left.shift() ?? '')
    if (seen.has(text)) continue
    seen.add(text)
    const drops = readAttempt(text)
    const isPlayable = drops.every(
      ({ tick, line }, at) =>
        lineFits(line.text) &&
        line.offset <= maxOffset(line.text) &&
        tick >= (drops[at - 1]?.tick ?? 0),
    )
    if (!isPlayable || inkUsed(drops) > level.par || faultIn(level, drops)) continue
    tried++
    const stars = starsReached(level, drops).length
    best = [{ picks, stars }, ...best].toSorted((a, b) => b.stars - a.stars).slice(0, PARENTS)
    yield { drops, stars }
  }
}
