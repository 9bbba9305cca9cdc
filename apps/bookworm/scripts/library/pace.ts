// How fast each bot fills the library, playing Classic for the same number of words every day.
import { readDictionary } from '@lexicade/word-data/node'
import { levelOf } from '../../src/rules/levels.ts'
import { booksOf, countFound, formsOf, isComplete } from '../../src/rules/library/books.ts'
import { withWords, type Library } from '../../src/rules/library/library.ts'
import { standingOf } from '../../src/rules/library/standing.ts'
import { NO_PROGRESS } from '../../src/rules/progress.ts'
import { BOTS, type Bot } from '../balance/bots.ts'
import { runTrial } from '../balance/trial.ts'

const WORDS_A_DAY = 40
const REPORTED_DAYS = [1, 7, 30, 90]
const FIRST_SITTINGS = 20
/** How often the collector notices a missing word that is on the board. */
const COLLECTOR_SIGHT = 0.1

const dictionary = await readDictionary('english-v2')

/** The casual bot, but it has read the clues. */
function collector(library: Library): Bot {
  const missing = booksOf(library.words).flatMap(({ words, found }) =>
    words.filter((word) => !found.includes(word)),
  )
  const wanted = new Set(missing.flatMap(formsOf).map((form) => form.toUpperCase()))
  return (view) => {
    const there = new Map(view.commonWords.map((find) => [find.word, find]))
    const noticed = [...there.values()].find(
      ({ word }) => wanted.has(word) && view.random.float() < COLLECTOR_SIGHT,
    )
    if (noticed) wanted.delete(noticed.word)
    return noticed ?? BOTS.casual(view)
  }
}

/** A day's words, over as many games as that takes, and the highest level reached. */
function playDay(bot: Bot, day: number): { words: string[]; level: number } {
  const words: string[] = []
  let level = 1
  for (let game = 0; words.length < WORDS_A_DAY; game++) {
    const round = runTrial(dictionary, bot, day * 100 + game, WORDS_A_DAY - words.length).game
    words.push(...round.played.map(([word]) => word.toLowerCase()))
    level = Math.max(level, levelOf(round.eaten))
  }
  return { words, level }
}

function measure(botFor: (library: Library) => Bot): Record<string, string | number> {
  const row: Record<string, string | number> = {}
  const firstFinds: number[] = []
  let library: Library = { words: [], kept: [] }
  let level = 1
  for (let day = 1; day <= Math.max(...REPORTED_DAYS); day++) {
    const sitting = playDay(botFor(library), day)
    library = withWords(library, sitting.words)
    level = Math.max(level, sitting.level)
    const records = { ...NO_PROGRESS.records, level }
    const { books, rank } = standingOf(library, { records, dailies: {} })
    const complete = books.filter(isComplete).length
    if (day <= FIRST_SITTINGS) {
      firstFinds.push(
        sitting.words.findIndex((word) => countFound(booksOf([word])) > 0) + 1 || Infinity,
      )
    }
    if (complete > 0) row['first book, day'] ??= day
    if (REPORTED_DAYS.includes(day))
      row[`day ${day}`] = `${countFound(books)}, ${complete}, ${rank.id}`
  }
  firstFinds.sort((one, other) => one - other)
  return {
    'first find: median, worst': `${firstFinds[FIRST_SITTINGS / 2]}, ${firstFinds.at(-1)}`,
    ...row,
  }
}

console.log(`At ${WORDS_A_DAY} words a day: words found, books complete, rank`)
console.table({
  careless: measure(() => BOTS.careless),
  casual: measure(() => BOTS.casual),
  good: measure(() => BOTS.good),
  collector: measure(collector),
})
