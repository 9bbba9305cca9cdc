import { signal, type ReadonlySignal } from '@preact/signals'

/** A little slower than usual, for learners. */
const LEARNER_RATE = 0.85

/**
 * Apple's joke voices and its robotic older ones, which no learner should copy. Their names are
 * translated on a device in another language, but their addresses are not.
 */
const NOVELTY_VOICES =
  /\b(?:albert|bad ?news|bahh|bells|boing|bubbles|cellos|deranged|good ?news|hysterical|jester|organ|princess|superstar|trinoids|whisper|wobble|zarvox|fred|junior|kathy|ralph|eloquence|eddy|flo|grandma|grandpa|reed|rocko|sandy|shelley)\b/i

type Voice = Pick<SpeechSynthesisVoice, 'name' | 'voiceURI' | 'lang' | 'localService' | 'default'>

/** Only a voice on the device will do: the others send the text to a server. */
export function chooseVoice<Candidate extends Voice>(voices: Candidate[]): Candidate | undefined {
  const english = voices
    .filter(({ lang, localService }) => localService && /^en(?![a-z])/i.test(lang))
    .filter(({ name, voiceURI }) => !NOVELTY_VOICES.test(`${name} ${voiceURI}`))
  // Safari marks every voice as the default.
  const defaults = english.filter((voice) => voice.default)
  if (defaults.length === 1) return defaults[0]
  return english.find(({ lang }) => /^en.(GB|US)/i.test(lang)) ?? english[0]
}

export interface Reader {
  readonly isAvailable: ReadonlySignal<boolean>
  /** Call it from a tap or key press, which iOS insists on. */
  say(text: string): void
  /** Stops speaking, and looks for voices again: Safari may never report that they have loaded. */
  reset(): void
}

/** `synthesis` is missing in Android's WebView. */
export function createReader(synthesis: SpeechSynthesis | undefined): Reader {
  const isAvailable = signal(false)
  const findVoice = (): SpeechSynthesisVoice | undefined =>
    chooseVoice(synthesis?.getVoices() ?? [])
  const lookForVoice = (): void => void (isAvailable.value = findVoice() !== undefined)
  if (synthesis) synthesis.onvoiceschanged = lookForVoice

  return {
    isAvailable,
    say(text) {
      const voice = findVoice()
      if (!synthesis || !voice) return
      synthesis.cancel()
      // A line at a time gives pauses, and some browsers cut a long utterance short.
      for (const line of text.split('\n')) {
        const settings = { voice, lang: voice.lang, rate: LEARNER_RATE }
        synthesis.speak(Object.assign(new SpeechSynthesisUtterance(line), settings))
      }
    },
    reset() {
      synthesis?.cancel()
      lookForVoice()
    },
  }
}
