import { createRandom, seedRandom, type Random } from '@lexicade/engine-core/random'
import type { Daily } from '../../src/content/daily/schedule.ts'
import { maxOffset } from '../../src/sim/line.ts'
import { wins } from '../../src/sim/replay.ts'
import { BLANK } from '../../src/sim/word-rules.ts'
import { findSolutionFaults } from '../proof/solution-faults.ts'
import { FAMILIES, type Family } from './families.ts'
import { ANSWERS, rackFor, rivalsWith, type Rack } from './racks.ts'
import { placeStars } from './stars.ts'
import type { Workbench } from './workbench.ts'

const LEAST_COMMON_WORDS = 7
const STAGES_FOR_A_RACK = 3
const MAX_RACKS = 2000
/** The word first hangs at least this many steps from its place. */
const LEAST_AIMING = 6

function tryStage(family: Family, rack: Rack, random: Random): Daily | undefined {
  const { word, tiles, words } = rack
  const last = maxOffset(word)
  const line = { text: word, offset: random.int(6, last - 6) }
  const rule = { pattern: BLANK.repeat(word.length), ...(family.isWelded && { welded: true }) }
  const bench: Workbench = { random, line, rule, elements: [], named: '', goals: new Map() }
  const stars = family.build(bench) && placeStars(bench, rack, Boolean(family.spells))
  if (!stars) return undefined
  const starts = [0, last].filter((offset) => Math.abs(offset - line.offset) >= LEAST_AIMING)
  const daily: Daily = {
    id: 'daily',
    name: family.name,
    hint: `${family.tip} One answer begins with ${word.slice(0, 2)}.`,
    ink: word.length,
    par: word.length,
    start: random.pick(starts),
    rack: tiles,
    words: [rule],
    wholeWords: true,
    elements: [...bench.elements, ...stars],
    solution: [{ tick: 0, line }],
    accepts: words.join(' ').toLowerCase(),
  }
  const winsWith = (text: string, offset = line.offset): boolean =>
    wins(daily, [{ tick: 0, line: { text, offset } }])
  const rivals = rivalsWith(rack, bench.named)
  if (findSolutionFaults(daily).length > 0 || winsWith(word, daily.start)) return undefined
  // The word must matter: of the common words that have the right letters, most fail in its place.
  const tried = random.shuffle(rivals).slice(0, 6)
  return 3 * tried.filter((rival) => winsWith(rival)).length > tried.length ? undefined : daily
}

/** The stage with this index, whose answer is none of `used`. */
export function composeDaily(index: number, used: ReadonlySet<string>): Daily {
  const random = createRandom(seedRandom(`daily ${index}`))
  const family = FAMILIES[index % FAMILIES.length] as Family
  const answers = ANSWERS.filter((word) => !used.has(word))
  for (let racks = 0; racks < MAX_RACKS; racks++) {
    const rack = rackFor(random.pick(answers), random)
    for (
      let stage = 0;
      stage < STAGES_FOR_A_RACK && rack.rivals.length >= LEAST_COMMON_WORDS;
      stage++
    ) {
      const daily = tryStage(family, rack, random)
      if (daily) return daily
    }
  }
  throw new Error(`No stage was found for daily ${index}.`)
}
