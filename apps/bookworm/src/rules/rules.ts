import { silently, type Outcome, type Step } from '@lexicade/engine-core/session'
import type { Dictionary } from '@lexicade/word-data/dictionary'
import { isChain, lettersOf, spell, tileAt, type Path } from './board.ts'
import { MAX_HINTS, REMEMBERED_WORDS } from './game.ts'
import type { Action, Game, GameEvent, ScoredWord } from './game.ts'
import { FIRE_HEAT, heatOf, levelOf } from './levels.ts'
import { pointsFor, rewardsFor } from './scoring.ts'
import { findWords, MIN_WORD_LENGTH, type Find } from './search.ts'
import { chooseHint, noteMissed } from './suggestions.ts'
import { takeTurn } from './turn.ts'

type Result = Outcome<Game, GameEvent>

export function createRules(dictionary: Dictionary): Step<Game, Action, GameEvent> {
  const commonWordsIn = (game: Game): Find[] =>
    findWords(dictionary, lettersOf(game.board), 'common')

  function credit(game: Game, scored: ScoredWord): Game {
    const [word, points] = scored
    const eaten = game.eaten + word.length
    const promotions = levelOf(eaten) - levelOf(game.eaten)
    return {
      ...game,
      eaten,
      score: game.score + points,
      hintsLeft: Math.min(MAX_HINTS, game.hintsLeft + promotions),
      bonusWord: word === game.bonusWord ? undefined : game.bonusWord,
      played: [...game.played, scored].slice(-REMEMBERED_WORDS),
      best: game.best && game.best[1] >= points ? game.best : scored,
      missed: noteMissed(game, commonWordsIn(game), scored),
    }
  }

  function play(game: Game, path: Path): Result {
    if (!isChain(path)) return silently(game)
    const word = spell(game.board, path)
    if (word.length < MIN_WORD_LENGTH || !dictionary.has(word)) {
      return { state: game, events: [{ type: 'refused', word, path }] }
    }
    const tiles = path.map((cell) => tileAt(game.board, cell))
    const points = pointsFor(game.board, path, game.bonusWord)
    const rewards = rewardsFor(word)
    const heat = heatOf(word, levelOf(game.eaten))
    const credited = credit(game, [word, points])
    const turn = takeTurn(dictionary, credited, { path, heat, rewards, redraws: false })
    const level = levelOf(credited.eaten)

    const tileIds = tiles.map((tile) => tile.id)
    const events: GameEvent[] = [{ type: 'ate', word, points, path, tileIds }]
    if (word === game.bonusWord) events.push({ type: 'bonus-won' })
    if (tiles.some((tile) => tile.kind === 'fire')) events.push({ type: 'doused' })
    if (level > levelOf(game.eaten)) events.push({ type: 'promoted', level })
    return { state: turn.state, events: [...events, ...turn.events] }
  }

  function scramble(game: Game): Result {
    const move = { path: [], heat: FIRE_HEAT, rewards: [], redraws: true }
    const { state, events } = takeTurn(dictionary, game, move)
    return { state, events: [{ type: 'scrambled' }, ...events] }
  }

  function hint(game: Game): Result {
    const isPaidFor = game.hint !== undefined
    if (!isPaidFor && game.hintsLeft === 0) return silently(game)
    const found = chooseHint(dictionary, game.board, commonWordsIn(game))
    if (!found) return silently(game)
    const paid = { hint: found.path, hintsLeft: game.hintsLeft - 1, hintsUsed: game.hintsUsed + 1 }
    return {
      state: isPaidFor ? game : { ...game, ...paid },
      events: [{ type: 'hinted', ...found }],
    }
  }

  function finish(game: Game): Result {
    const state: Game = { ...game, hint: undefined, bonusWord: undefined, ending: 'finished' }
    return { state, events: [{ type: 'ended', ending: 'finished' }] }
  }

  return (game, action) => {
    if (game.ending) return silently(game)
    if (action.type === 'play') return play(game, action.path)
    return { scramble, hint, finish }[action.type](game)
  }
}
