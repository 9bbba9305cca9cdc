import type { Shell } from '@lexicade/ui-kit/context'
import type { Game } from './game.ts'
import { tileAt } from './rules/board.ts'
import { firesOn } from './rules/fire.ts'
import { rankOf } from './rules/levels.ts'
import type { RoundState, RoundEvent } from './rules/round-state.ts'
import type { Verdict } from './rules/verdict.ts'
import {
  offBoardMessage,
  describeTile,
  FATAL_WORD,
  LAST_CHANCE,
  LOOKING_UP,
  RARE_RESCUE,
  describeCell,
  refusalMessage,
} from './rules/wording.ts'

function locate({ board }: RoundState, cell: number): string {
  return `${describeTile(tileAt(board, cell))}, ${describeCell(cell)}.`
}

function listFires(state: RoundState): string[] {
  return firesOn(state.board)
    .reverse()
    .map((cell) => locate(state, cell))
}

function describeEvent(event: RoundEvent, state: RoundState): string[] {
  switch (event.type) {
    case 'ate':
      return [`${event.word}, ${event.points} points. Score ${state.score}.`, ...listFires(state)]
    case 'refused':
      return [refusalMessage(event.word)]
    case 'scrambled':
      return ['Scrambled.', ...listFires(state)]
    case 'hinted':
      if (event.path.length === 1)
        return [`${RARE_RESCUE} It starts at ${describeCell(event.path[0] ?? 0)}.`]
      return [`Try ${event.word}, from ${describeCell(event.path[0] ?? 0)}.`]
    case 'deferred':
      return [LOOKING_UP]
    case 'doused':
      return ['Fire put out.']
    case 'ignited':
      return ['A new fire has started.']
    case 'rewarded':
      return event.cells.map((cell) => `New: ${locate(state, cell)}`)
    case 'bonus-won':
      return ['That was the bonus word.']
    case 'bonus-offered':
      return [`The bonus word is ${event.word}.`]
    case 'promoted':
      return [`Level ${event.level}: ${rankOf(event.level)}.`]
    case 'endangered':
      return [LAST_CHANCE]
    case 'answered':
    case 'scorched':
      return []
    case 'ended':
      return [event.ending === 'burned' ? 'The library burned down. Game over.' : 'Finished.']
  }
}

function describeVerdict(verdict: Verdict): string {
  if (verdict.status === 'empty') return 'Nothing chosen.'
  if (verdict.status === 'off-board') return offBoardMessage(verdict.word)
  const letters = [...verdict.word].join(' ')
  if (verdict.status !== 'valid') return `${letters}.`
  const offer = `${letters}. ${verdict.word}, ${verdict.points} points`
  return verdict.isFatal ? `${offer}, ${FATAL_WORD}` : `${offer}.`
}

export function announcePlay({ host, speller }: Game, { announce }: Shell['messages']): void {
  // One move raises several events. They are read as one message, so that none cuts another off.
  const sentences: string[] = []
  host.onEvent((event) => {
    if (sentences.length === 0) queueMicrotask(() => announce(sentences.splice(0).join(' ')))
    const [{ list, page }, state] = [host.round.peek().content, host.state.peek()]
    sentences.push(...((list ?? page)?.describe(event, state) ?? describeEvent(event, state)))
  })
  speller.onEdit(() => announce(describeVerdict(speller.verdict.peek())))
  speller.onOffBoard((word) => announce(offBoardMessage(word)))
}
