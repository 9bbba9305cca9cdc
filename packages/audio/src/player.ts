import type { Mixer } from './runtime/mixer.ts'
import type { Levels, MusicScene, PlayOptions, PlayerState } from './runtime/player-state.ts'
import type { SoundBank } from './sound-bank.ts'

export type { Levels, MusicScene, PlayOptions, SoundBank }

export interface Player<Cue extends string> {
  play(cue: Cue, options?: PlayOptions): void
  /** Starts or stops a looping effect. Remembered if asked before loading. */
  sustain(cue: Cue, playing: boolean): void
  setLevels(levels: Levels): void
  /** Fades the music to full, low or silent. */
  setMusicScene(scene: MusicScene): void
  /** Call once the game is ready: only then do howler and the files load. */
  start(): void
  dispose(): void
}

/** Browsers differ on which of these may start sound; a touch counts only once it ends. */
const GESTURES = ['pointerdown', 'pointerup', 'touchend', 'click', 'keydown']
const MAX_QUEUED_CUES = 3

export function createPlayer<Cue extends string>(bank: SoundBank<Cue>): Player<Cue> {
  const state: PlayerState<Cue> = {
    levels: { music: 1, effects: 1, muted: false },
    scene: 'play',
    sustained: new Set(),
    queue: [],
  }
  const lifetime = new AbortController()
  const { signal } = lifetime
  let mixer: Mixer | undefined
  let unlocked = false
  let hadGesture = false

  function update(): void {
    if (unlocked) mixer?.update()
  }

  function onGesture(): void {
    hadGesture = true
    unlocked ||= navigator.userActivation?.hasBeenActive ?? true
    update()
  }

  async function loadMixer(): Promise<void> {
    const { createMixer } = await import('./runtime/mixer.ts')
    if (signal.aborted) return
    mixer ??= createMixer(bank, state)
    update()
  }

  for (const type of GESTURES) {
    window.addEventListener(type, onGesture, { capture: true, passive: true, signal })
  }
  document.addEventListener('visibilitychange', update, { signal })

  return {
    play(cue, options = {}) {
      if (!hadGesture || document.hidden || state.levels.muted) return
      const request = { cue, options, queuedAt: performance.now() }
      state.queue = [...state.queue, request].slice(-MAX_QUEUED_CUES)
      update()
    },
    sustain(cue, playing) {
      if (playing === state.sustained.has(cue)) return
      if (playing) state.sustained.add(cue)
      else state.sustained.delete(cue)
      update()
    },
    setLevels(levels) {
      state.levels = levels
      update()
    },
    setMusicScene(scene) {
      state.scene = scene
      update()
    },
    start() {
      // Sound is optional, so a failed load is ignored.
      loadMixer().catch(() => {})
    },
    dispose() {
      lifetime.abort()
      mixer?.dispose()
    },
  }
}
