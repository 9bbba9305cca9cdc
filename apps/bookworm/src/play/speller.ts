import { createEmitter, type Dispose } from '@lexicade/engine-core/listen'
import type { Session } from '@lexicade/engine-core/session'
import type { Dictionary } from '@lexicade/word-data/dictionary'
import { computed, signal, type ReadonlySignal } from '@preact/signals'
import type { Board } from '../rules/board.ts'
import type { Action, RoundState, RoundEvent } from '../rules/round-state.ts'
import { NOTHING, type Selection } from '../rules/selection.ts'
import { judge, type Verdict } from '../rules/verdict.ts'

export type RoundSession = Session<RoundState, Action, RoundEvent>

/** The word being made, which pointers and keys edit and the view, bubble and sounds follow. */
export interface Speller {
  readonly selection: ReadonlySignal<Selection>
  readonly verdict: ReadonlySignal<Verdict>
  /** The verdict that another selection would get. */
  judge(selection: Selection): Verdict
  edit(change: (selection: Selection, board: Board) => Selection): void
  clear(): void
  submit(): void
  /** Hears the player's own edits, but not the clearing that follows a move. */
  onEdit(listener: (selection: Selection) => void): Dispose
  /** Hears a word that was submitted, but that no chain of tiles spells. */
  onOffBoard(listener: (word: string) => void): Dispose
}

/** A word list's own verdict, if one is in play. */
type JudgeInList = (state: RoundState, selection: Selection) => Verdict | undefined

export function createSpeller(
  session: RoundSession,
  dictionary: Dictionary,
  judgeInList?: JudgeInList,
): Speller {
  const selection = signal(NOTHING)
  const judgeNow: Speller['judge'] = (chosen) => {
    const state = session.state.value
    return judgeInList?.(state, chosen) ?? judge(dictionary, state, chosen)
  }
  const verdict = computed(() => judgeNow(selection.value))
  const edits = createEmitter<Selection>()
  const offBoard = createEmitter<string>()
  const turn = computed(() => {
    const { id, moves, ending } = session.state.value
    return [id, moves, ending].join()
  })
  turn.subscribe(() => (selection.value = NOTHING))

  const edit: Speller['edit'] = (change) => {
    const { board, ending } = session.state.peek()
    const next = change(selection.peek(), board)
    if (ending || next === selection.peek()) return
    selection.value = next
    edits.emit(next)
  }

  function submit(): void {
    const { status, word } = verdict.peek()
    const { path, typed } = selection.peek()
    selection.value = NOTHING
    if (status === 'off-board') offBoard.emit(word)
    else if (status !== 'empty') session.dispatch({ type: 'play', path, typed })
  }

  const clear = (): void => edit(() => NOTHING)
  return {
    selection,
    verdict,
    judge: judgeNow,
    edit,
    clear,
    submit,
    onEdit: edits.on,
    onOffBoard: offBoard.on,
  }
}
