import { countOf } from '@lexicade/engine-core/wording'
import type { NumberedPage } from '../../content/adventure/books.ts'
import { TARGETS } from '../../content/adventure/page.ts'
import { nextAttack } from '../../rules/adventure/attacks.ts'
import { cluesOf, type Clue } from '../../rules/adventure/clues.ts'
import { movesLeft } from '../../rules/adventure/goals.ts'
import { changesIn, type Changes, type PageRound } from '../../rules/adventure/page-state.ts'
import {
  countIn,
  describeAttack,
  describeEnding,
  describeGoal,
  describeWorkLeft,
  FEATURES,
  HAZARD_NAMES,
} from '../../rules/adventure/page-wording.ts'
import type { Path } from '../../rules/board.ts'
import { firesOn } from '../../rules/fire.ts'
import type { RoundEvent } from '../../rules/round-state.ts'
import { describeCell } from '../../rules/wording.ts'

const locate = (name: string, cells: Path): string[] =>
  cells.length > 0 ? [`${name} at ${cells.map(describeCell).join('; ')}.`] : []

export const describeClue = ({ word, shown, status }: Clue): string =>
  status === 'found'
    ? `${word}, found`
    : `${word.length} letters, starting ${[...shown].join(' ')}, ${status === 'waiting' ? 'not on the board now' : 'on the board'}`

function describeChanges(
  { sweeps, cleared, damage, found, prize, spread, attack }: Changes,
  state: PageRound,
): string[] {
  const counts = TARGETS.map(
    (kind) => [kind, cleared.filter(({ target }) => target === kind).length] as const,
  )
  return [
    ...(found ? ['That is one of the words.'] : []),
    ...sweeps.map(({ power }) => `The ${power} went off.`),
    ...counts.flatMap(([kind, count]) => (count > 0 ? `${countIn(kind, count)} cleared.` : [])),
    ...(damage > 0 ? [`${countIn('boss', damage)}.`] : []),
    ...locate(
      `New ${prize?.trait ?? prize?.kind}`,
      state.board.flatMap(({ id }, cell) => (id === prize?.id ? cell : [])),
    ),
    ...locate('Ink spread, now', spread),
    ...(attack && attack.hazard !== 'fire'
      ? locate(`New ${HAZARD_NAMES[attack.hazard]}`, attack.cells)
      : []),
  ]
}

function describeStanding(page: NumberedPage, state: PageRound): string[] {
  if (state.ending) return []
  const moves = movesLeft(page, state)
  const attack = nextAttack(page, state.moves)
  const clues = cluesOf(page, state).filter(({ status }) => status === 'on-board')
  return [
    `${describeWorkLeft(page, state)} to go.`,
    ...(moves === undefined ? [] : [`${countOf(moves, 'move')} left.`]),
    ...clues.map((clue) => `${describeClue(clue)}.`),
    ...locate(FEATURES.fire.name, firesOn(state.board).reverse()),
    ...(attack ? [`${describeAttack(attack)}.`] : []),
  ]
}

/** What a screen reader hears as a page opens. */
export function describeOpening(page: NumberedPage, state: PageRound): string {
  const goals = page.goals.map((goal) => `${describeGoal(page, goal, page.book.boss)}.`)
  return [
    `Page ${page.number}: ${page.title}.`,
    page.line,
    ...goals,
    ...describeStanding(page, state),
  ].join(' ')
}

export function describePageEvent(
  page: NumberedPage,
  event: RoundEvent,
  state: PageRound,
): string[] | undefined {
  if (event.type === 'ended') {
    const [headline, detail] = describeEnding(page, state)
    return [`${headline.replace('!', '')}.`, `${countOf(state.stars ?? 0, 'star')}.`, detail]
  }
  const changes = changesIn(event)
  if (!changes) return undefined
  const move = event.type === 'ate' ? `${event.word}, ${event.points} points.` : 'Scrambled.'
  return [move, ...describeChanges(changes, state), ...describeStanding(page, state)]
}
