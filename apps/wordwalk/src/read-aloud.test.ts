import { afterEach, expect, test, vi } from 'vitest'
import { chooseVoice, createReader } from './read-aloud.ts'

const voice = (lang, extra) => ({ lang, localService: true, default: false, ...extra })

afterEach(() => vi.unstubAllGlobals())

test('any English voice on the device will do, but never one on a server', () => {
  const remote = voice('en-GB', { localService: false, default: true })
  expect(chooseVoice([remote, voice('fr-FR')])).toBeUndefined()
  expect(chooseVoice([remote, voice('en-AU')]).lang).toBe('en-AU')
  expect(chooseVoice([voice('en-AU'), voice('en_US')]).lang).toBe('en_US')
})

test('a browser without speech offers nothing', () => {
  const reader = createReader(undefined)
  reader.reset()
  reader.say('Hello')
  expect(reader.isAvailable.value).toBe(false)
})

test('voices that load unannounced are found, and read a line at a time', () => {
  vi.stubGlobal('SpeechSynthesisUtterance', function (text) {
    this.text = text
  })
  const [voices, spoken] = [[], []]
  const reader = createReader({
    getVoices: () => voices,
    speak: ({ text }) => spoken.push(text),
    cancel: () => spoken.splice(0),
  })
  reader.reset()
  expect(reader.isAvailable.value).toBe(false)
  voices.push(voice('en-US'))
  reader.reset()
  expect(reader.isAvailable.value).toBe(true)
  reader.say('Old')
  reader.say('One\nTwo')
  expect(spoken).toEqual(['One', 'Two'])
})
