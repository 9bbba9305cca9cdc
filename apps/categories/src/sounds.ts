import type { Player } from '@lexicade/audio/player'
import type { Cue } from './audio/sound-bank.ts'
import type { Game } from './rules/game.ts'
import type { GameEvent } from './rules/step.ts'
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

export function playSound(audio: Player<Cue>, event: GameEvent, game: Game): void {
  const { cue, afterMs } = SOUNDS[event.type]
  const semitones = cue === 'tap' ? TAP_SEMITONES[game.selected.length] : 0
  if (afterMs) setTimeout(() => audio.play(cue), afterMs)
  else audio.play(cue, { semitones })
}
