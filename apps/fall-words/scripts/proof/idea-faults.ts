import { createRandom, seedRandom } from '@lexicade/engine-core/random'
import type { Idea, Need } from '../../src/content/idea.ts'
import type { Level, SolvedLevel } from '../../src/content/level.ts'
import { faultIn } from '../../src/rules/given-letters.ts'
import type { Drop } from '../../src/sim/drops.ts'
import type { LevelElement } from '../../src/sim/elements.ts'
import { widthOf } from '../../src/sim/line.ts'
import { piecesOf } from '../../src/sim/pieces.ts'
import { wins } from '../../src/sim/replay.ts'
import { toStage } from '../../src/sim/rotation.ts'
import { ruleFor } from '../../src/sim/word-rules.ts'
import { countStars, readAttempt, starsReached, writeAttempt } from './attempts.ts'
import { search } from './search.ts'
import { wordsIn } from './words.ts'

const TRIES = { nearby: 60, anywhere: 40 }
const NEARBY_STEPS = 5
const ARRANGEMENTS = 24
const MOST_LUCKY_SHARE = 0.25

function namedBy(
  { elements }: Level,
  { piece, at }: Extract<Need, { piece: unknown }>,
): LevelElement[] {
  const ofKind = elements.filter(({ kind }) => kind === piece)
  const nearest = ([x, y]: [number, number]): LevelElement[] =>
    ofKind
      .toSorted((a, b) => Math.hypot(a.x - x, a.y - y) - Math.hypot(b.x - x, b.y - y))
      .slice(0, 1)
  return at ? at.flatMap(nearest) : ofKind
}

/** Fixed pieces in the shape that an element has at the start. */
function freeze(element: LevelElement): LevelElement[] {
  return piecesOf(element).flatMap(({ pose, blocks }) =>
    blocks.map(({ width, height, ...block }): LevelElement => {
      const place = toStage(pose, block.x, block.y)
      if (element.kind === 'ball') return { kind: 'peg', ...place, radius: element.radius }
      const radians = Math.atan2(pose.sin, pose.cos) + Math.atan2(block.sin, block.cos)
      return { kind: 'platform', ...place, width, height, angle: (radians * 180) / Math.PI }
    }),
  )
}

export function without(level: Level, need: Need): Level {
  if ('piece' in need) {
    const named = namedBy(level, need)
    const others = level.elements.filter((element) => !named.includes(element))
    return { ...level, elements: need.frozen ? [...others, ...named.flatMap(freeze)] : others }
  }
  if (!('rule' in need) || need.rule === 'nudge') return level
  if (need.rule === 'first-word')
    return { ...level, words: level.words?.map((_, at) => ruleFor(level, at + 1)) }
  if (need.rule === 'stroke') return { ...level, pen: undefined }
  return { ...level, words: level.words?.map((rule) => ({ ...rule, welded: false })) }
}

/** The solution's shorthand with any word in place of each of its own, and its offsets widened. */
function templateOf(solution: readonly Drop[], reach: number | 'anywhere'): string {
  return writeAttempt(solution)
    .replace(/\/\S+/g, '')
    .replace(/[A-Za-z-]+@(\d+)/g, (_, offset: string) =>
      reach === 'anywhere' ? '?@*' : `?@${Math.max(1, +offset - reach)}..${+offset + reach}`,
    )
}

function findArrangementFaults(level: SolvedLevel): string[] {
  const random = createRandom(seedRandom(level.id))
  const shuffles = Array.from({ length: 40 * ARRANGEMENTS }, () =>
    level.solution.map((drop) => {
      const text = random.shuffle([...drop.line.text]).join('')
      return { ...drop, line: { ...drop.line, text } }
    }),
  ).filter((drops) => !faultIn(level, drops))
  const distinct = new Map(shuffles.map((drops) => [writeAttempt(drops), drops]))
  distinct.delete(writeAttempt(level.solution))
  const tried = [...distinct.values()].slice(0, ARRANGEMENTS)
  const lucky = tried.filter((drops) => wins(level, drops)).length
  const matters = tried.length > 0 && lucky <= MOST_LUCKY_SHARE * tried.length
  return matters ? [] : [`${lucky} of ${tried.length} other arrangements win too`]
}

/** Looks for a win without what the idea names: the stored wins, and then a bounded search. */
export function findIdeaFaults(level: SolvedLevel, { needs, others = [] }: Idea): string[] {
  if ('rule' in needs && needs.rule === 'arrangement') return findArrangementFaults(level)
  const bare = without(level, needs)
  const allows = (word: string): boolean =>
    'letters' in needs
      ? ![...word].some((char) => needs.letters.includes(char))
      : !('width' in needs) || widthOf(word) <= needs.width
  const skipped = Number('rule' in needs && needs.rule === 'first-word')
  if (skipped >= level.solution.length) return ['its solution has no second word']
  const unnudged = 'rule' in needs && needs.rule === 'nudge' && { nudges: undefined }
  const stored = [level.solution, ...others.map(readAttempt)].map((drops) =>
    drops.slice(skipped).map(({ tick, line }, at) => {
      const stroke = bare.pen && at === 0 ? drops[0]?.stroke : undefined
      return { tick, line: { ...line, ...unnudged }, stroke }
    }),
  )
  const found = (drops: Drop[]): string[] => [`${writeAttempt(drops)} wins without its idea`]
  const kept = stored.find((drops) => wordsIn(drops).every(allows) && wins(bare, drops))
  if (kept) return found(kept)
  const searches = [
    search(bare, templateOf(stored[0] ?? [], NEARBY_STEPS), { tries: TRIES.nearby, allows }),
    search(bare, templateOf(stored[0] ?? [], 'anywhere'), { tries: TRIES.anywhere, allows }),
  ]
  for (const tries of searches) {
    for (const { drops, stars } of tries) if (stars === countStars(bare)) return found(drops)
  }
  return []
}

/** Whether one word changes the stage for the next: apart, or in the other order, they fail. */
export function changesStage(level: SolvedLevel): boolean {
  const { solution } = level
  if (solution.length < 2) return false
  const [rules, stroke] = [solution.map((_, at) => ruleFor(level, at)), solution[0]?.stroke]
  const apart = solution.flatMap((drop, at) =>
    starsReached({ ...level, words: rules.slice(at) }, [{ ...drop, stroke }]),
  )
  const reversed = solution.map((drop, at) => ({
    ...drop,
    line: solution.at(-1 - at)?.line ?? drop.line,
  }))
  const turned = { ...level, words: rules.toReversed() }
  return new Set(apart).size < countStars(level) && !wins(turned, reversed)
}
