import { createEmitter, type Dispose } from '@lexicade/engine-core/listen'
import type { Session } from '@lexicade/engine-core/session'
import { computed, signal, type ReadonlySignal } from '@preact/signals'
import { NO_LETTER } from '../rules/adventure/no-letter.ts'
import type { Board } from '../rules/board.ts'
import type { Action, RoundState, RoundEvent } from '../rules/round-state.ts'
import { NOTHING, type Selection } from '../rules/selection.ts'
import type { Verdict } from '../rules/verdict.ts'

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
  /** As `submit`. If the word is deferred it stays chosen, and `resume` then calls `again`. */
  submitOr(again: () => void): void
  /** A word or hint waits for the rest of the dictionary. Any edit or move gives it up. */
  readonly isDeferred: ReadonlySignal<boolean>
  resume(): void
  /** Hears the player's own edits, but not the clearing that follows a move. */
  onEdit(listener: (selection: Selection) => void): Dispose
  /** Hears a word that was submitted, but that no chain of tiles spells. */
  onOffBoard(listener: (word: string) => void): Dispose
  /** Hears a try at choosing a tile that has no letter. */
  onBlocked(listener: (cell: number) => void): Dispose
}

/** `retrace` may move what has been typed to a path that suits the mode better. */
export function createSpeller(
  session: RoundSession,
  judge: (state: RoundState, selection: Selection) => Verdict,
  retrace = (_: RoundState, selection: Selection): Selection => selection,
): Speller {
  const selection = signal(NOTHING)
  const judgeNow: Speller['judge'] = (chosen) => judge(session.state.value, chosen)
  const deferred = signal<(() => void) | undefined>(undefined)
  const verdict = computed(() => judgeNow(selection.value))
  const edits = createEmitter<Selection>()
  const offBoard = createEmitter<string>()
  const blocked = createEmitter<number>()
  const turn = computed(() => {
    const { id, moves, ending } = session.state.value
    return [id, moves, ending].join()
  })
  turn.subscribe(() => (selection.value = NOTHING))
  turn.subscribe(() => (deferred.value = undefined))
  session.onEvent((event) => {
    deferred.value = event.type === 'deferred' ? () => session.dispatch(event.action) : undefined
  })

  const edit: Speller['edit'] = (change) => {
    const state = session.state.peek()
    const changed = change(selection.peek(), state.board)
    if (state.ending || changed === selection.peek()) return
    const blocker = changed.path.find((cell) => state.board[cell]?.letter === NO_LETTER)
    if (blocker !== undefined) return blocked.emit(blocker)
    const next = retrace(state, changed)
    selection.value = next
    deferred.value = undefined
    edits.emit(next)
  }

  function submitOr(again: () => void): void {
    const { status, word } = verdict.peek()
    const chosen = selection.peek()
    if (status === 'empty') return
    deferred.value = undefined
    selection.value = NOTHING
    if (status === 'off-board') offBoard.emit(word)
    else session.dispatch({ type: 'play', path: chosen.path, typed: chosen.typed })
    if (!deferred.peek()) return
    selection.value = chosen
    deferred.value = again
  }

  function resume(): void {
    const again = deferred.peek()
    deferred.value = undefined
    again?.()
  }

  const submit = (): void => submitOr(submit)
  const clear = (): void => edit(() => NOTHING)
  return {
    selection,
    verdict,
    judge: judgeNow,
    edit,
    clear,
    submit,
    submitOr,
    isDeferred: computed(() => deferred.value !== undefined),
    resume,
    onEdit: edits.on,
    onOffBoard: offBoard.on,
    onBlocked: blocked.on,
  }
}
