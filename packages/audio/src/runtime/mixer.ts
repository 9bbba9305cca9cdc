import type { SoundBank } from '../sound-bank.ts'
import { openContext, setRunning } from './context.ts'
import { measureDrift } from './drift.ts'
import { createEffects } from './effects.ts'
import type { Effects } from './effects.ts'
import { effectsGain, musicGain } from './gains.ts'
import { createMusic } from './music.ts'
import type { Wishes } from './wishes.ts'

const SCENE_FADE_MS = 700
const DUCK_FADE_MS = 120
/** A cue that has waited longer than this no longer belongs to what is on the screen. */
const LONGEST_WAIT_MS = 1000

export interface Mixer {
  /** Brings the sound into line with the wishes. Call it only after a gesture. */
  update(): void
  dispose(): void
}

/** The half of the player that needs howler, loaded on demand. */
export function createMixer<Cue extends string>(bank: SoundBank<Cue>, wishes: Wishes<Cue>): Mixer {
  const music = bank.music && createMusic(bank.music.url, bank.music.loop, update)
  let context: AudioContext | undefined
  let effects: Effects<Cue> | undefined
  let duck: { endsAt: number; timer: ReturnType<typeof setTimeout> } | undefined
  let preparing = false
  let driftMs: number | undefined
  let disposed = false

  /** Needs no gesture, and leaves the file in the browser's cache for the first one. */
  function prepareEffects(): void {
    if (preparing || effectsGain(wishes.levels) === 0) return
    preparing = true
    measureDrift(bank).then((measured) => {
      driftMs = measured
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
    const gain = effectsGain(wishes.levels)
    if (!effects?.isLoaded()) return
    effects.sustain(wishes.sustained, gain)
    for (const { cue, options, askedAt } of wishes.waiting.splice(0)) {
      if (gain === 0 || performance.now() - askedAt > LONGEST_WAIT_MS) continue
      const voice = effects.play(cue, options, gain)
      if (voice && bank.cues[cue].ducks) duckUntil(voice.endsAt)
    }
  }

  function update(): void {
    if (disposed) return
    const audible = !document.hidden && !wishes.levels.muted
    if (audible && !context) {
      context = openContext()
      context?.addEventListener('statechange', update)
    }
    if (!context) return
    if (audible !== (context.state === 'running')) setRunning(context, audible)
    if (!audible) return

    prepareEffects()
    if (driftMs !== undefined) effects ??= createEffects(bank, driftMs, update)
    if (context.state !== 'running') return
    updateEffects()
    const gain = musicGain(wishes.levels, wishes.scene, duck !== undefined)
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
