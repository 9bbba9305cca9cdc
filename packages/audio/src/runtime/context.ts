import { Howler } from 'howler'

/** Creates howler's audio context. Browsers warn if this comes before the first gesture. */
export function openContext(): AudioContext | undefined {
  // Howler's own suspending and unlocking leave iOS silent after a spell in the background.
  Howler.autoSuspend = false
  Howler.autoUnlock = false
  // Any volume call makes howler create the context.
  Howler.volume(1)
  // Howler would hold back every sound until it had resumed the context itself.
  Object.assign(Howler, { state: 'running' })
  return Howler.usingWebAudio ? Howler.ctx : undefined
}

/** A refusal is harmless: the next gesture asks again. */
export function setRunning(context: AudioContext, running: boolean): void {
  const change = running ? context.resume() : context.suspend()
  change.catch(() => {})
}
