import type { Levels, MusicScene } from './player-state.ts'

const SCENE_GAIN: Record<MusicScene, number> = { play: 1, background: 0.45, off: 0 }
const DUCKED_GAIN = 0.35

/** Clamps to 0–1. NaN becomes silence, as Web Audio throws on it. */
export function toGain(value: number): number {
  return value > 0 ? Math.min(value, 1) : 0
}

export function effectsGain(levels: Levels): number {
  return levels.muted ? 0 : toGain(levels.effects)
}

export function musicGain(levels: Levels, scene: MusicScene, ducked: boolean): number {
  if (levels.muted) return 0
  return toGain(levels.music) * SCENE_GAIN[scene] * (ducked ? DUCKED_GAIN : 1)
}
