import { tileAt } from './rules/board.ts'
import { firesOn } from './rules/fire.ts'
import type { Game, GameEvent } from './rules/game.ts'
import { rankOf } from './rules/levels.ts'
import type { Verdict } from './rules/verdict.ts'
import type { GameSession, Speller } from './speller.ts'
import { adriftOf, describeTile, FATAL_WORD, LAST_CHANCE, placeOf, refusalOf } from './wording.ts'

function locate({ board }: Game, cell: number): string {
  return `${describeTile(tileAt(board, cell))}, ${placeOf(cell)}.`
}

function listFires(game: Game): string[] {
  return firesOn(game.board)
    .reverse()
    .map((cell) => locate(game, cell))
}

function describeEvent(event: GameEvent, game: Game): string[] {
  switch (event.type) {
    case 'ate':
      return [`${event.word}, ${event.points} points. Score ${game.score}.`, ...listFires(game)]
    case 'refused':
      return [refusalOf(event.word)]
    case 'scrambled':
      return ['Scrambled.', ...listFires(game)]
    case 'hinted':
      return [`Try ${event.word}, from ${placeOf(event.path[0] ?? 0)}.`]
    case 'doused':
      return ['Fire put out.']
    case 'ignited':
      return ['A new fire has started.']
    case 'rewarded':
      return event.cells.map((cell) => `New: ${locate(game, cell)}`)
    case 'bonus-won':
      return ['That was the bonus word.']
    case 'bonus-offered':
      return [`The bonus word is ${event.word}.`]
    case 'promoted':
      return [`Level ${event.level}: ${rankOf(event.level)}.`]
    case 'endangered':
      return [LAST_CHANCE]
    case 'ended':
      return [event.ending === 'burned' ? 'The library burned down. Game over.' : 'Finished.']
  }
}

function describeVerdict(verdict: Verdict): string {
  if (verdict.status === 'empty') return 'Nothing chosen.'
  if (verdict.status === 'adrift') return adriftOf(verdict.word)
  const letters = [...verdict.word].join(' ')
  if (verdict.status !== 'valid') return `${letters}.`
  const offer = `${letters}. ${verdict.word}, ${verdict.points} points`
  return verdict.isFatal ? `${offer}, ${FATAL_WORD}` : `${offer}.`
}

export function announcePlay(
  announce: (text: string) => void,
  session: GameSession,
  speller: Speller,
): void {
  // One move raises several events. They are read as one message, so that none cuts another off.
  const sentences: string[] = []
  session.onEvent((event) => {
    if (sentences.length === 0) queueMicrotask(() => announce(sentences.splice(0).join(' ')))
    sentences.push(...describeEvent(event, session.state.peek()))
  })
  speller.onEdit(() => announce(describeVerdict(speller.verdict.peek())))
  speller.onAdrift((word) => announce(adriftOf(word)))
}
