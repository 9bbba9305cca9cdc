import type { RoundEvent } from '../round-state.ts'
import { offBoardMessage } from '../wording.ts'

export function explainRefusal({ word, reason }: Extract<RoundEvent, { type: 'refused' }>): string {
  switch (reason) {
    case 'misspelling':
      return 'Nearly! Check the spelling.'
    case 'other-term':
      return `${word} is for another clue.`
    case 'synonym':
      return `${word} fits, but I want another.`
    case 'unfinished':
      return 'There is more to it.'
    case 'off-board':
      return offBoardMessage(word)
    case undefined:
      return `${word} isn’t it. Try again!`
  }
}
