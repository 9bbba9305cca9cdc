import { onGameKey, typedLetter } from '@lexicade/engine-core/keys'
import type { Game } from './game.ts'

export function listenForInput({ host }: Game): void {
  onGameKey((event) => {
    const letter = typedLetter(event)
    if (letter) host.dispatch(letter.toUpperCase())
    return letter !== undefined
  })
}
