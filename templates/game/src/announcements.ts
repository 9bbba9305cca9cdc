import type { Game } from './game.ts'

export const announcePlay = ({ host }: Game, messages: { announce(text: string): void }): unknown =>
  host.onEvent(messages.announce)
