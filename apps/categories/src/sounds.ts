import type { Player } from '@lexicade/audio/player'
import type { Cue } from './audio/sound-bank.ts'
import type { Game } from './game.ts'
import type { ListEvent } from './rules/list/step.ts'
import { ENDING_MS, VERDICT_MS } from './view/timing.ts'

export { soundBank } from './audio/sound-bank.ts'

const SOUNDS: Record<ListEvent['type'], { cue: Cue; afterMs?: number }> = {
  selected: { cue: 'tap' },
  deselected: { cue: 'deselect' },
  marked: { cue: 'deselect' },
  cleared: { cue: 'deselect' },
  refused: { cue: 'wobble' },
  checked: { cue: 'shuffle' },
  dealt: { cue: 'shuffle' },
  shuffled: { cue: 'shuffle' },
  hinted: { cue: 'hint' },
  found: { cue: 'success', afterMs: VERDICT_MS },
  wrong: { cue: 'wobble', afterMs: VERDICT_MS },
  repeated: { cue: 'wobble', afterMs: VERDICT_MS },
  won: { cue: 'win', afterMs: ENDING_MS },
  lost: { cue: 'shuffle', afterMs: ENDING_MS },
}

/** Taps climb as the selection grows. The fourth has already emptied it. */
const TAP_SEMITONES = [5, 0, 2, 4, 5]

export function playSounds({ host }: Game, audio: Player<Cue>): void {
  host.onEvent((event) => {
    const round = host.round.peek()
    const { cue, afterMs } = SOUNDS[event.type]
    const semitones = cue === 'tap' ? TAP_SEMITONES[round.state.peek().selected.length] : 0
    // A late sound is dropped if the player has gone on to another puzzle.
    if (afterMs) setTimeout(() => host.round.peek() === round && audio.play(cue), afterMs)
    else audio.play(cue, { semitones })
  })
}
