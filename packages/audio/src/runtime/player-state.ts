/** Volumes run from 0 to 1. */
export interface Levels {
  music: number
  effects: number
  muted: boolean
}

export type MusicScene = 'play' | 'background' | 'off'

export interface PlayOptions {
  /** From 0 to 1; the default is 1. */
  volume?: number
  semitones?: number
}

/** What the game has asked to hear, whether or not anything has loaded yet. */
export interface PlayerState<Cue extends string> {
  levels: Levels
  scene: MusicScene
  sustained: Set<Cue>
  /** Cues not yet played. Normally only the first gesture's wait here, while the file decodes. */
  queue: { cue: Cue; options: PlayOptions; queuedAt: number }[]
}
