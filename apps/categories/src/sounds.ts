import type { Player } from '@lexicade/audio/player'
import type { Cue } from './audio/sound-bank.ts'
import type { GameEvent } from './rules/step.ts'
import type { Table } from './table.ts'
import { ENDING_MS, VERDICT_MS } from './timing.ts'

const SOUNDS: Record<GameEvent['type'], { cue: Cue; afterMs?: number }> = {
  selected: { cue: 'tap' },
  deselected: { cue: 'deselect' },
  cleared: { cue: 'deselect' },
  refused: { cue: 'wobble' },
  checked: { cue: 'shuffle' },
  shuffled: { cue: 'shuffle' },
  restarted: { cue: 'shuffle' },
  hinted: { cue: 'hint' },
  found: { cue: 'success', afterMs: VERDICT_MS },
  wrong: { cue: 'wobble', afterMs: VERDICT_MS },
  repeated: { cue: 'wobble', afterMs: VERDICT_MS },
  won: { cue: 'win', afterMs: ENDING_MS },
  lost: { cue: 'shuffle', afterMs: ENDING_MS },
}

/** Taps climb as the selection grows. The fourth has already emptied it. */
const TAP_SEMITONES = [5, 0, 2, 4, 5]

export function playSounds(audio: Player<Cue>, table: Pick<Table, 'round' | 'onEvent'>): void {
  table.onEvent((event, round) => {
    const { cue, afterMs } = SOUNDS[event.type]
    const semitones = cue === 'tap' ? TAP_SEMITONES[round.state.peek().selected.length] : 0
    // A fanfare belongs to its own puzzle, not to the next one.
    if (afterMs) setTimeout(() => table.round.peek() === round && audio.play(cue), afterMs)
    else audio.play(cue, { semitones })
  })
}
