import { silently, type Outcome, type Step } from '@lexicade/engine-core/session'
import type { Dictionary } from '@lexicade/word-data/dictionary'
import { isChain, lettersOf, spell, tileAt, type Path } from './board.ts'
import { twistOf } from './daily/twists.ts'
import { isFatal } from './fire.ts'
import { heatOf, levelOf } from './levels.ts'
import { canFinish, MAX_HINTS, REMEMBERED_WORDS, withPaidHint } from './round-state.ts'
import type { Action, RoundState, RoundEvent, ScoredWord } from './round-state.ts'
import { pointsFor, rewardsFor } from './scoring.ts'
import { findWords, MIN_WORD_LENGTH, type Find } from './search.ts'
import { chooseHint, findRescue, noteMissed } from './suggestions.ts'
import { SCRAMBLE, takeTurn } from './turn.ts'

type Result = Outcome<RoundState, RoundEvent>

/** Nobody reads what a bot has missed, and noting it is over a third of a move's work. */
export function createRules(
  dictionary: Dictionary,
  { notesMissed = true } = {},
): Step<RoundState, Action, RoundEvent> {
  const commonWordsIn = (state: RoundState): Find[] =>
    findWords(dictionary, lettersOf(state.board), 'common')

  function credit(state: RoundState, scored: ScoredWord): RoundState {
    const [word, points] = scored
    const eaten = state.eaten + word.length
    const promotions = levelOf(eaten) - levelOf(state.eaten)
    return {
      ...state,
      eaten,
      score: state.score + points,
      hintsLeft: Math.min(MAX_HINTS, state.hintsLeft + promotions),
      bonusWord: word === state.bonusWord ? undefined : state.bonusWord,
      played: [...state.played, scored].slice(-REMEMBERED_WORDS),
      best: state.best && state.best[1] >= points ? state.best : scored,
      missed: notesMissed ? noteMissed(state, commonWordsIn(state), scored) : state.missed,
    }
  }

  function play(state: RoundState, path: Path): Result {
    if (!isChain(path)) return silently(state)
    const word = spell(state.board, path)
    if (word.length < MIN_WORD_LENGTH || !dictionary.has(word)) {
      return { state, events: [{ type: 'refused', word, path }] }
    }
    const tiles = path.map((cell) => tileAt(state.board, cell))
    const twist = twistOf(state.start)
    const points = pointsFor(state.board, path, state.bonusWord, twist)
    const rewards = rewardsFor(word, twist)
    const shortHeat = word.length === MIN_WORD_LENGTH ? (twist?.shortHeat ?? 0) : 0
    const heat = twist ? twist.heat + shortHeat : heatOf(word, levelOf(state.eaten))
    const redraws = twist?.redraws ?? false
    const credited = credit(state, [word, points])
    const turn = takeTurn(dictionary, credited, { path, heat, rewards, redraws })
    const level = levelOf(credited.eaten)

    const tileIds = tiles.map((tile) => tile.id)
    const events: RoundEvent[] = [{ type: 'ate', word, points, path, tileIds }]
    if (word === state.bonusWord) events.push({ type: 'bonus-won' })
    if (tiles.some((tile) => tile.kind === 'fire')) events.push({ type: 'doused' })
    if (level > levelOf(state.eaten)) events.push({ type: 'promoted', level })
    return { state: turn.state, events: [...events, ...turn.events] }
  }

  function scramble(state: RoundState): Result {
    const turn = takeTurn(dictionary, state, SCRAMBLE)
    return { ...turn, events: [{ type: 'scrambled' }, ...turn.events] }
  }

  function hint(state: RoundState): Result {
    const isPaidFor = state.hint !== undefined
    if (!isPaidFor && state.hintsLeft === 0) return silently(state)
    const found = chooseHint(dictionary, state.board, commonWordsIn(state))
    if (!found) return silently(state)
    if (isFatal(state.board, found.path)) {
      const { word, path } = findRescue(dictionary, state.board) ?? found
      const events: RoundEvent[] = [{ type: 'hinted', word, path, isRescue: true }]
      return { state: { ...state, hint: path }, events }
    }
    return {
      state: isPaidFor ? state : withPaidHint(state, found.path),
      events: [{ type: 'hinted', ...found }],
    }
  }

  function finish(state: RoundState): Result {
    if (!canFinish(state)) return silently(state)
    const ended: RoundState = {
      ...state,
      hint: undefined,
      bonusWord: undefined,
      ending: 'finished',
    }
    return { state: ended, events: [{ type: 'ended', ending: 'finished' }] }
  }

  return (state, action) => {
    if (state.ending) return silently(state)
    if (action.type === 'play') return play(state, action.path)
    return { scramble, hint, finish }[action.type](state)
  }
}
