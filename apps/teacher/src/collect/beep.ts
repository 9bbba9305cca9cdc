const PITCHES = { added: 1320, repeated: 660, unread: 220 }
const SECONDS = 0.16
const VOLUME = 0.25

let context: AudioContext | undefined

/** Call it in a press, without which Safari stays silent. */
export function unlockBeep(): void {
  context ??= new AudioContext()
  void context.resume()
}

export function beep(outcome: keyof typeof PITCHES): void {
  if (!context) return
  const end = context.currentTime + SECONDS
  const tone = new OscillatorNode(context, { frequency: PITCHES[outcome], type: 'triangle' })
  const volume = new GainNode(context)
  volume.gain.setValueAtTime(VOLUME, context.currentTime).linearRampToValueAtTime(0, end)
  tone.connect(volume).connect(context.destination)
  tone.start()
  tone.stop(end)
}
