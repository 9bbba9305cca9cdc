import { afterEach, expect, test, vi } from 'vitest'
import { chooseVoice, createSpeech } from './speech.ts'

const voice = (lang, extra) => ({ lang, localService: true, default: false, ...extra })

afterEach(() => vi.unstubAllGlobals())

test('any English voice on the device will do, but never one on a server', () => {
  const remote = voice('en-GB', { localService: false, default: true })
  expect(chooseVoice([remote, voice('fr-FR')])).toBeUndefined()
  expect(chooseVoice([remote, voice('en-AU')]).lang).toBe('en-AU')
  expect(chooseVoice([voice('en-AU'), voice('en_US')]).lang).toBe('en_US')
})

test('where every voice claims to be the default, a joke voice is not taken', () => {
  const safari = [
    ['Karen', 'en-AU', 'com.apple.voice.compact.en-AU.Karen'],
    ['Albert', 'en-US', 'com.apple.speech.synthesis.voice.Albert'],
    ['Mauvaises nouvelles', 'en-US', 'com.apple.speech.synthesis.voice.BadNews'],
    ['Grand-mère', 'en-GB', 'com.apple.eloquence.en-GB.Grandma'],
    ['Samantha', 'en-US', 'com.apple.voice.compact.en-US.Samantha'],
  ].map(([name, lang, voiceURI]) => voice(lang, { name, voiceURI, default: true }))
  expect(chooseVoice(safari).name).toBe('Samantha')
  expect(chooseVoice(safari.slice(1, 4))).toBeUndefined()
  expect(chooseVoice([voice('en-US'), voice('en-IN', { default: true })]).lang).toBe('en-IN')
})

test('a browser without speech offers nothing', () => {
  const speech = createSpeech(undefined)
  speech.reset()
  speech.say({ text: 'Hello' })
  expect(speech.canSay('en')).toBe(false)
})

test('voices that load unannounced are found, and read a line at a time', () => {
  vi.stubGlobal('SpeechSynthesisUtterance', function (text) {
    this.text = text
  })
  const [voices, spoken] = [[], []]
  const speech = createSpeech({
    getVoices: () => voices,
    speak: ({ text }) => spoken.push(text),
    cancel: () => spoken.splice(0),
  })
  speech.reset()
  expect(speech.canSay('en')).toBe(false)
  voices.push(voice('en-US'))
  speech.reset()
  expect(speech.canSay('en')).toBe(true)
  speech.say({ text: 'Old' })
  speech.say({ text: 'One\nTwo' }, { text: 'Tres', lang: 'es' })
  expect(spoken).toEqual(['One', 'Two'])
})

test('each language gets a voice of its own, from its region if there is one', () => {
  const voices = [voice('en-GB', { default: true }), voice('pt-PT'), voice('pt_BR'), voice('nb-NO')]
  const chosen = ['pt-BR', 'pt', 'no', 'es'].map((lang) => chooseVoice(voices, lang)?.lang)
  expect(chosen).toEqual(['pt_BR', 'pt-PT', 'nb-NO', undefined])
})
