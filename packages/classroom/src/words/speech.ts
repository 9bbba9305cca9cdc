import type { Phrase } from '@lexicade/engine-core/wording'
import { signal } from '@preact/signals'

/** A little slower than usual, for learners. */
const LEARNER_RATE = 0.85

/**
 * Apple's joke voices and its robotic older ones, which no learner should copy. Their names are
 * translated on a device in another language, but their addresses are not.
 */
const NOVELTY_VOICES =
  /\b(?:albert|bad ?news|bahh|bells|boing|bubbles|cellos|deranged|good ?news|hysterical|jester|organ|princess|superstar|trinoids|whisper|wobble|zarvox|fred|junior|kathy|ralph|eloquence|eddy|flo|grandma|grandpa|reed|rocko|sandy|shelley)\b/i

type Voice = Pick<SpeechSynthesisVoice, 'name' | 'voiceURI' | 'lang' | 'localService' | 'default'>

/** Android writes `en_GB`, and some devices give Norwegian under either of its tags. */
const tagOf = (lang: string): string => lang.toLowerCase().replace('_', '-').replace(/^no\b/, 'nb')
const languageOf = (lang: string): string | undefined => tagOf(lang).split('-')[0]

/** Only a voice on the device will do: the others send the text to a server. */
export function chooseVoice<Candidate extends Voice>(
  voices: Candidate[],
  wanted = 'en',
): Candidate | undefined {
  const speakers = voices
    .filter(({ lang, localService }) => localService && languageOf(lang) === languageOf(wanted))
    .filter(({ name, voiceURI }) => !NOVELTY_VOICES.test(`${name} ${voiceURI}`))
  const ofRegion = speakers.filter(({ lang }) => tagOf(lang) === tagOf(wanted))
  const candidates = ofRegion.length > 0 ? ofRegion : speakers
  // Safari marks every voice as the default.
  const defaults = candidates.filter((voice) => voice.default)
  if (defaults.length === 1) return defaults[0]
  return candidates.find(({ lang }) => /^en.(GB|US)/i.test(lang)) ?? candidates[0]
}

export interface Speech {
  /** It reads a signal, as voices arrive late. */
  canSay(lang?: string): boolean
  /** Leaves out a phrase whose language has no voice. iOS wants the first call in a tap or key press. */
  say(...phrases: Phrase[]): void
  /** Stops speaking, and looks for voices again: Safari may never report that they have loaded. */
  reset(): void
}

/** `synthesis` is missing in Android's WebView. */
export function createSpeech(synthesis: SpeechSynthesis | undefined): Speech {
  const voices = signal<SpeechSynthesisVoice[]>([])

  function lookForVoices(): void {
    const found = synthesis?.getVoices() ?? []
    if (found.length !== voices.peek().length) voices.value = found
  }

  function reset(): void {
    synthesis?.cancel()
    lookForVoices()
  }

  if (synthesis) synthesis.onvoiceschanged = lookForVoices
  lookForVoices()
  return {
    reset,
    canSay: (lang) => chooseVoice(voices.value, lang) !== undefined,
    say(...phrases) {
      reset()
      for (const { text, lang } of phrases) {
        const voice = chooseVoice(voices.peek(), lang)
        // A line at a time gives pauses, and some browsers cut a long utterance short.
        for (const line of voice ? text.split('\n') : []) {
          const settings = { voice, lang: voice?.lang, rate: LEARNER_RATE }
          synthesis?.speak(Object.assign(new SpeechSynthesisUtterance(line), settings))
        }
      }
    },
  }
}
