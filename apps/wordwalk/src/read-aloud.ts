import { signal, type ReadonlySignal } from '@preact/signals'

/** A little slower than usual, for learners. */
const LEARNER_RATE = 0.85

type Voice = Pick<SpeechSynthesisVoice, 'lang' | 'localService' | 'default'>

/** Only a voice on the device will do: the others send the text to a server. */
export function chooseVoice<Candidate extends Voice>(voices: Candidate[]): Candidate | undefined {
  const english = voices.filter(
    ({ lang, localService }) => localService && /^en(?![a-z])/i.test(lang),
  )
  return (
    english.find((voice) => voice.default) ??
    english.find(({ lang }) => /^en.(GB|US)/i.test(lang)) ??
    english[0]
  )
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
