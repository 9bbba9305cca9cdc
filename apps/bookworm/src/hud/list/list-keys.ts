import { gridLettersOf } from '@lexicade/classroom/fit/letter-grid'
import { onGameKey } from '@lexicade/engine-core/keys'
import { disposeAll, listen, type Dispose } from '@lexicade/engine-core/listen'
import { focusHome } from '@lexicade/ui-kit/focus'
import type { Speller } from '../../play/speller.ts'
import { type } from '../../rules/selection.ts'

/** Lets a term be typed as it is written: `ñ` picks an N, and spaces and marks do nothing. */
export function listenForTermKeys(speller: Speller): Dispose {
  return disposeAll(
    onGameKey(({ key }) => {
      if (key.length > 1 || /[a-z ]/i.test(key)) return false
      const letters = gridLettersOf(key).match(/[A-Z]/g) ?? []
      if (letters.length > 0) focusHome()
      for (const letter of letters) {
        speller.edit((selection, board) => type(board, selection, letter))
      }
      return true
    }),
    // A space between two words would otherwise press the tile that has the focus.
    listen(document.querySelector('.board') as HTMLElement, 'keydown', (event) => {
      if (event.key === ' ' && speller.selection.peek().typed) event.preventDefault()
    }),
  )
}
