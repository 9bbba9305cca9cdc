import { createRandom, seedRandom } from '@lexicade/engine-core/random'
import type { Dictionary } from '@lexicade/word-data/dictionary'
import type { NumberedPage } from '../../src/content/adventure/books.ts'
import { MAX_STARS } from '../../src/content/adventure/size.ts'
import { nextOwnWord } from '../../src/rules/adventure/advice.ts'
import { goalOf } from '../../src/rules/adventure/goals.ts'
import { createPageRules } from '../../src/rules/adventure/page-rules.ts'
import { startPage } from '../../src/rules/adventure/page-start.ts'
import type { PageRound } from '../../src/rules/adventure/page-state.ts'
import { lettersOf, type Path } from '../../src/rules/board.ts'
import { findWords } from '../../src/rules/search.ts'
import { PAGE_BOTS, type BotName, type PageBot } from './bots.ts'

/** The careless and casual bots vary far more than the good one, and cost less. */
const RUNS: Readonly<Record<BotName, number>> = { careless: 20, casual: 40, good: 5 }
const MAX_PROOF_RUNS = 30

interface Run {
  end: PageRound
  /** A scramble's is empty. */
  paths: Path[]
}

/** Run 0 meets the tiles that a player would. Each other run has the same start, and its own refills. */
function playPage(
  dictionary: Dictionary,
  page: NumberedPage,
  bot: PageBot,
  run: number,
  hasOwnRefills = run > 0,
): Run {
  const step = createPageRules({ dictionary, page })
  const random = createRandom(seedRandom(`bot ${run}`))
  const paths: Path[] = []
  let state = startPage(dictionary, page)
  if (hasOwnRefills) state = { ...state, random: seedRandom(`refills ${run}`) }
  while (!state.ending) {
    const commonWords = random.shuffle(findWords(dictionary, lettersOf(state.board), 'common'))
    const path = bot({ dictionary, page, state, commonWords, random })?.path
    const otherwise = goalOf(page, 'clear') ? 'finish' : 'scramble'
    state = step(state, path ? { type: 'play', path } : { type: otherwise }).state
    paths.push(path ?? [])
  }
  return { end: state, paths }
}

/** As a percentage. */
function winRate(dictionary: Dictionary, page: NumberedPage, name: BotName): number {
  const runs = Array.from({ length: RUNS[name] }, (_, run) =>
    playPage(dictionary, page, PAGE_BOTS[name], run),
  )
  return (100 * runs.filter(({ end }) => end.stars).length) / runs.length
}

/** Common words that win three stars, on the tiles that a player meets. */
function prove(dictionary: Dictionary, page: NumberedPage): Path[] | undefined {
  const ownWords = goalOf(page, 'clear')?.words
  const bot: PageBot = ownWords ? ({ state }) => nextOwnWord(page, state, ownWords) : PAGE_BOTS.good
  for (let run = 0; run < MAX_PROOF_RUNS; run++) {
    const { end, paths } = playPage(dictionary, page, bot, run, false)
    if (end.stars === MAX_STARS) return paths
  }
  return undefined
}

export interface PageResult {
  title: string
  /** Each bot's, as a percentage. */
  winRates: Record<BotName, number>
  /** The cells of each move, with spaces between them. */
  proof?: string[]
}

export function measurePage(dictionary: Dictionary, page: NumberedPage): PageResult {
  const rate = (name: BotName): number => winRate(dictionary, page, name)
  return {
    title: page.title,
    winRates: { careless: rate('careless'), casual: rate('casual'), good: rate('good') },
    proof: prove(dictionary, page)?.map((path) => path.join(' ')),
  }
}
