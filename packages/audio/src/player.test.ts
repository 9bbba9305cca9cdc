import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest'
import { createPlayer, type Player, type SoundBank } from './player.ts'

vi.mock('howler', () => ({ Howl: FakeHowl, Howler: howler }))

class FakeContext extends EventTarget {
  state = 'suspended'
  resume = () => this.become('running')
  suspend = () => this.become('suspended')
  async become(state: string) {
    await Promise.resolve()
    this.state = state
    this.dispatchEvent(new Event('statechange'))
  }
}

class FakeHowl {
  status = 'loading'
  gains: number[] = []
  starts: number[] = []
  sprite
  constructor({ src: [url], sprite, onload }) {
    this.sprite = sprite
    howls[url] = this
    if (url.startsWith('missing')) return
    setTimeout(() => {
      this.status = 'loaded'
      onload()
    })
  }
  state = () => this.status
  play = (name) => this.starts.push(this.sprite[name][0])
  volume = (gain, id) => (id ? this.gains.push(gain) : (this.gains.at(-1) ?? 0))
  fade = (_from, to) => this.gains.push(to)
  rate = () => {}
  unload = () => (this.status = 'unloaded')
}

const howler = {
  usingWebAudio: true,
  ctx: undefined,
  volume: () => (howler.ctx ??= new FakeContext()),
}
const rules = { minGapMs: 0, maxVoices: 2, detune: 0 }
const bank: SoundBank<'tap' | 'fanfare' | 'hum'> = {
  effectsUrl: 'effects',
  firstSoundMs: 100,
  cues: {
    tap: { ...rules, takes: [[98, 100]] },
    fanfare: { ...rules, takes: [[300, 2000]], ducks: true },
    hum: { ...rules, takes: [[3000, 1000]], loops: true },
  },
  music: { url: 'music', loop: [400, 60_000] },
}
const FULL = { music: 1, effects: 1, muted: false }

let howls: Record<string, FakeHowl>
let heard: string[]
let player: Player<'tap' | 'fanfare' | 'hum'>

const settle = () => vi.advanceTimersByTimeAsync(10)
const gesture = () => window.dispatchEvent(new Event('pointerdown'))

async function start() {
  player.start()
  await vi.dynamicImportSettled()
  await settle()
}

async function startAndUnlock() {
  await start()
  gesture()
  await settle()
}

async function setHidden(hidden: boolean) {
  Object.assign(document, { hidden }).dispatchEvent(new Event('visibilitychange'))
  await settle()
}

beforeEach(() => {
  vi.useFakeTimers()
  vi.stubGlobal('window', new EventTarget())
  vi.stubGlobal('document', new EventTarget())
  vi.stubGlobal('navigator', {})
  vi.stubGlobal('fetch', vi.fn().mockResolvedValue({ arrayBuffer: async () => new ArrayBuffer(0) }))
  howls = {}
  heard = []
  howler.ctx = undefined
  window.addEventListener('lexicade:cue', (event) => heard.push(event.detail))
  player = createPlayer(bank)
})

afterEach(() => {
  player.dispose()
  vi.useRealTimers()
  vi.unstubAllGlobals()
})

describe('createPlayer', () => {
  it('loads nothing before start', async () => {
    gesture()
    player.play('tap')
    await settle()
    expect(fetch).not.toHaveBeenCalled()
    expect(howler.ctx).toBeUndefined()
  })

  it('stays silent until a gesture, then sounds that gesture and any sustained cue', async () => {
    player.sustain('hum', true)
    await start()
    player.play('fanfare')
    expect(howler.ctx).toBeUndefined()
    gesture()
    player.play('tap')
    await settle()
    expect(heard).toEqual(['hum', 'tap'])
    expect(howls.music.gains).toEqual([1])
  })

  it('downloads only what can be heard', async () => {
    player.setLevels({ ...FULL, muted: true })
    await startAndUnlock()
    expect(fetch).not.toHaveBeenCalled()
    player.setLevels({ ...FULL, music: 0 })
    await settle()
    expect(Object.keys(howls)).toEqual(['effects'])
  })

  it('is silent while hidden, and returns without replaying what it missed', async () => {
    await startAndUnlock()
    await setHidden(true)
    player.play('tap')
    expect(howler.ctx.state).toBe('suspended')
    await setHidden(false)
    expect(howler.ctx.state).toBe('running')
    expect(heard).toEqual([])
  })

  it('recovers on the next gesture from an interruption that it could not end', async () => {
    await startAndUnlock()
    howler.ctx.state = 'interrupted'
    gesture()
    player.play('tap')
    await settle()
    expect(heard).toEqual(['tap'])
  })

  it('ducks the music under a fanfare, and lowers it by scene', async () => {
    await startAndUnlock()
    player.play('fanfare')
    await vi.advanceTimersByTimeAsync(2000)
    player.setMusicScene('background')
    player.setMusicScene('off')
    expect(howls.music.gains).toEqual([1, 0.35, 1, 0.45, 0])
  })

  it('fades a sustained cue out', async () => {
    await startAndUnlock()
    player.sustain('hum', true)
    player.sustain('hum', false)
    expect(howls.effects.gains).toEqual([1, 0])
  })

  it('plays the music although the effects are missing', async () => {
    player.dispose()
    player = createPlayer({ ...bank, effectsUrl: 'missing' })
    fetch.mockRejectedValue(new TypeError('Failed to fetch'))
    await startAndUnlock()
    player.play('tap')
    expect(heard).toEqual([])
    expect(howls.music.gains).toEqual([1])
  })

  it('moves its sprites to suit a decoder that trims the lead-in', async () => {
    const trimmed = new Float32Array(44_100).fill(0.5, 3969)
    const decodeAudioData = async () => ({ getChannelData: () => trimmed })
    vi.stubGlobal('OfflineAudioContext', function () {
      return { decodeAudioData }
    })
    await startAndUnlock()
    player.play('tap')
    expect(howls.effects.starts).toEqual([88])
  })

  it('unloads everything when disposed', async () => {
    await startAndUnlock()
    player.dispose()
    expect(Object.values(howls).map((howl) => howl.status)).toEqual(['unloaded', 'unloaded'])
  })
})
