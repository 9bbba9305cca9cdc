import { silently, type Outcome, type Step } from '@lexicade/engine-core/session'
import { isChain, spell, tileAt, type Path } from '../board.ts'
import { withPaidHint, type Action } from '../round-state.ts'
import { MIN_WORD_LENGTH } from '../search.ts'
import { choosePageHint } from './advice.ts'
import { forecast } from './forecast.ts'
import { goalOf } from './goals.ts'
import type { Changes, PageEvent, PageRound } from './page-state.ts'
import { finishPage, takePageTurn, type PageSetup } from './page-turn.ts'

type Result = Outcome<PageRound, PageEvent>

export function createPageRules(setup: PageSetup): Step<PageRound, Action, PageEvent> {
  const { dictionary, page } = setup

  /** What follows a move, in the events that every mode has. */
  function aftermath(state: PageRound, { doused, attack }: Changes): PageEvent[] {
    const events: PageEvent[] = []
    if (doused.length > 0) events.push({ type: 'doused' })
    if (attack?.hazard === 'fire' && attack.cells.length > 0)
      events.push({ type: 'ignited', cells: attack.cells })
    if (state.ending) events.push({ type: 'ended', ending: state.ending })
    else if (forecast(page, state, []).isFatal) events.push({ type: 'endangered' })
    return events
  }

  function play(before: PageRound, path: Path): Result {
    if (!isChain(path)) return silently(before)
    const word = spell(before.board, path)
    if (word.length < MIN_WORD_LENGTH || !dictionary.has(word)) {
      return { state: before, events: [{ type: 'refused', word, path }] }
    }
    const move = forecast(page, before, path)
    const { state, changes } = takePageTurn(setup, before, move)
    // A tile that was only thawed stays on the board.
    const tileIds = path
      .map((cell) => tileAt(before.board, cell).id)
      .filter((id) => !state.board.some((tile) => tile.id === id))
    const ate: PageEvent = { type: 'ate', word, points: move.points, path, tileIds, changes }
    return { state, events: [ate, ...aftermath(state, changes)] }
  }

  function scramble(before: PageRound): Result {
    if (goalOf(page, 'clear')) return silently(before)
    const { state, changes } = takePageTurn(setup, before, forecast(page, before, []))
    return { state, events: [{ type: 'scrambled', changes }, ...aftermath(state, changes)] }
  }

  /** Asking again costs nothing, and nor does a hint that has no safe word to give. */
  function hint(state: PageRound): Result {
    const shown = state.hint && { word: spell(state.board, state.hint), path: state.hint }
    if (shown) return { state, events: [{ type: 'hinted', ...shown }] }
    const found = state.hintsLeft > 0 && choosePageHint(setup, state)
    if (!found || forecast(page, state, found.path).isFatal) return silently(state)
    return { state: withPaidHint(state, found.path), events: [{ type: 'hinted', ...found }] }
  }

  const finish = (state: PageRound): Result => ({
    state: finishPage(page, state),
    events: [{ type: 'ended', ending: 'finished' }],
  })

  return (state, action) => {
    if (state.ending) return silently(state)
    if (action.type === 'play') return play(state, action.path)
    return { scramble, hint, finish }[action.type](state)
  }
}
