import { onGameKey, typedLetter } from '@lexicade/engine-core/keys'
import type { Game } from './game.ts'

export function listenForInput({ host }: Game): void {
  onGameKey((event) => !!typedLetter(event) && (host.dispatch(event.key.toUpperCase()), true))
}
