import type { SoundBank } from '../sound-bank.ts'
import { openContext, setRunning } from './context.ts'
import { measureDecoderDelay } from './decoder-delay.ts'
import { createEffectsPlayer, type EffectsPlayer } from './effects.ts'
import { effectsGain, musicGain } from './gains.ts'
import { createMusic } from './music.ts'
import type { PlayerState } from './player-state.ts'

const SCENE_FADE_MS = 700
const DUCK_FADE_MS = 120
/** A cue queued for longer is dropped, as it would no longer match the screen. */
const MAX_QUEUE_MS = 1000

export interface Mixer {
  /** Applies the player's state. Call it only after a gesture. */
  update(): void
  dispose(): void
}

/** The half of the player that needs howler, loaded on demand. */
export function createMixer<Cue extends string>(
  bank: SoundBank<Cue>,
  state: PlayerState<Cue>,
): Mixer {
  const music = bank.music && createMusic(bank.music.url, bank.music.loop, update)
  let context: AudioContext | undefined
  let effects: EffectsPlayer<Cue> | undefined
  let duck: { endsAt: number; timer: ReturnType<typeof setTimeout> } | undefined
  let preparing = false
  let delayMs: number | undefined
  let disposed = false

  /** Runs before the first gesture, so it also preloads the effects into the browser's cache. */
  function prepareEffects(): void {
    if (preparing || effectsGain(state.levels) === 0) return
    preparing = true
    measureDecoderDelay(bank).then((measured) => {
      delayMs = measured
      if (context) update()
    })
  }

  function duckUntil(endsAt: number): void {
    if (duck && duck.endsAt > endsAt) return
    clearTimeout(duck?.timer)
    const timer = setTimeout(() => {
      duck = undefined
      update()
    }, endsAt - performance.now())
    duck = { endsAt, timer }
  }

  function updateEffects(): void {
    const gain = effectsGain(state.levels)
    if (!effects?.isLoaded()) return
    effects.sustain(state.sustained, gain)
    for (const { cue, options, queuedAt } of state.queue.splice(0)) {
      if (gain === 0 || performance.now() - queuedAt > MAX_QUEUE_MS) continue
      const voice = effects.play(cue, options, gain)
      if (voice && bank.cues[cue].ducks) duckUntil(voice.endsAt)
    }
  }

  function update(): void {
    if (disposed) return
    const audible = !document.hidden && !state.levels.muted
    if (audible && !context) {
      context = openContext()
      context?.addEventListener('statechange', update)
    }
    if (!context) return
    if (audible !== (context.state === 'running')) setRunning(context, audible)
    if (!audible) return

    prepareEffects()
    if (delayMs !== undefined) effects ??= createEffectsPlayer(bank, delayMs, update)
    if (context.state !== 'running') return
    updateEffects()
    const gain = musicGain(state.levels, state.scene, duck !== undefined)
    music?.fadeTo(gain, duck ? DUCK_FADE_MS : SCENE_FADE_MS)
  }

  prepareEffects()
  return {
    update,
    dispose() {
      disposed = true
      clearTimeout(duck?.timer)
      context?.removeEventListener('statechange', update)
      effects?.dispose()
      music?.dispose()
    },
  }
}
