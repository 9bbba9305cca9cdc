import { withDone, withHint, withMiss } from '@lexicade/classroom/tally'
import { silently, type Outcome, type Step } from '@lexicade/engine-core/session'
import { isChain, spell, tileAt, type Path, type TileKind } from '../board.ts'
import { douse } from '../fire.ts'
import { FIRE_HEAT } from '../levels.ts'
import type { Action, Refusal, RoundEvent } from '../round-state.ts'
import { rewardsFor } from '../scoring.ts'
import { MIN_WORD_LENGTH } from '../search.ts'
import { isOffBoard, tileLetters } from '../selection.ts'
import { SCRAMBLE } from '../turn.ts'
import { answerPoints, endsRun, rewardsForStreak, snackPoints } from './list-scoring.ts'
import { askedIn, type ListRound } from './list-state.ts'
import { takeListTurn, type ListSetup } from './list-turn.ts'

/** A fire starts every second word. */
const WORD_HEAT = FIRE_HEAT / 2

type Result = Outcome<ListRound, RoundEvent>

interface Meal {
  word: string
  path: Path
  points: number
  rewards: readonly TileKind[]
  dousesAll?: boolean
}

export function createListRules(setup: ListSetup): Step<ListRound, Action, RoundEvent> {
  const { dictionary, terms } = setup

  function eat(
    state: ListRound,
    { word, path, points, rewards, dousesAll }: Meal,
    ...more: RoundEvent[]
  ): Result {
    const tiles = path.map((cell) => tileAt(state.board, cell))
    const board = dousesAll ? state.board.map(douse) : state.board
    const fed = { ...state, board, score: state.score + points }
    const turn = takeListTurn(setup, fed, { path, heat: WORD_HEAT, rewards, redraws: false })
    const events: RoundEvent[] = [
      { type: 'ate', word, points, path, tileIds: tiles.map(({ id }) => id) },
      ...more,
    ]
    const reached = dousesAll ? state.board : tiles
    if (reached.some(({ kind }) => kind === 'fire')) events.push({ type: 'doused' })
    return { state: turn.state, events: [...events, ...turn.events] }
  }

  function answer(state: ListRound, item: number, path: Path): Result {
    const { letters } = terms.of(item)
    const isClean = !state.hint && !state.tally.again.includes(item)
    const streak = isClean ? state.streak + 1 : 0
    const points = answerPoints(state.board, path, isClean)
    const next = { ...state, streak, hint: undefined, tally: withDone(state.tally, item) }
    const meal = {
      word: letters,
      path,
      points,
      rewards: rewardsForStreak(streak),
      dousesAll: endsRun(streak),
    }
    return eat(next, meal, { type: 'answered', item, streak })
  }

  function play(state: ListRound, item: number, path: Path, typed: string | undefined): Result {
    if (!isChain(path)) return silently(state)
    const isTraced = !isOffBoard({ path, typed })
    const word = isTraced ? spell(state.board, path) : (typed ?? '')
    const relation = terms.relate(item, word)
    const refuse = (reason?: Refusal, next = state): Result => ({
      state: next,
      events: [{ type: 'refused', word, path, reason }],
    })
    const miss = (reason: Refusal): Result =>
      refuse(reason, {
        ...state,
        streak: 0,
        tally: withMiss(state.tally, item, word.toLowerCase()),
      })

    // Another form of the term, such as `gray` for `grey`, may be typed though it is not on the board.
    if (relation === 'answer') return answer(state, item, isTraced ? path : state.answerPath)
    if (relation === 'other-term') return miss(relation)
    if (relation === 'synonym') return refuse(relation)
    if (word.length >= MIN_WORD_LENGTH && dictionary.has(word)) {
      if (!isTraced) return refuse('off-board')
      const points = snackPoints(state.board, path)
      return eat(state, { word, path, points, rewards: rewardsFor(word) })
    }
    if (terms.of(item).tiles.startsWith(tileLetters(word))) return refuse('unfinished')
    return relation === 'misspelling' ? miss(relation) : refuse()
  }

  /** The first letter, and then the path. Asking again costs nothing more. */
  function hint(state: ListRound, item: number): Result {
    const path = state.hint ? state.answerPath : state.answerPath.slice(0, 1)
    const events: RoundEvent[] = [{ type: 'hinted', word: spell(state.board, path), path }]
    if (state.hint?.length === path.length) return { state, events }
    const tally = withHint(state.tally, item, path.length > 1)
    return { state: { ...state, tally, hint: path, streak: 0 }, events }
  }

  function scramble(state: ListRound): Result {
    const turn = takeListTurn(setup, state, SCRAMBLE)
    return { ...turn, events: [{ type: 'scrambled' }, ...turn.events] }
  }

  return (state, action) => {
    const item = askedIn(state)
    if (item === undefined || action.type === 'finish') return silently(state)
    if (action.type === 'play') return play(state, item, action.path, action.typed)
    return action.type === 'hint' ? hint(state, item) : scramble(state)
  }
}
