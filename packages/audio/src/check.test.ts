import { mkdtemp, readFile, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { afterAll, describe, expect, it } from 'vitest'
import { soundBank as basicSounds } from './basic-sounds/sound-bank.ts'
import { findAudioProblems, measureSoundBank } from './check.ts'
import { renderSoundBank } from './render.ts'
import { tone, wood } from './synth.ts'

const scratch = await mkdtemp(join(tmpdir(), 'sound-bank-'))
afterAll(() => rm(scratch, { recursive: true }))

const effects = {
  knock: { loudness: -20, takes: 2, make: (random) => wood(random, 600, 0.2) },
  hum: {
    loudness: -20,
    loopSeconds: 1,
    make: () => tone({ hz: 220, attack: 0.3, hold: 0.5, decay: 2 }),
  },
}

async function render(name, recipes = effects) {
  const folder = pathToFileURL(join(scratch, name, '/'))
  await renderSoundBank({ folder, effects: recipes })
  return (await import(join(scratch, name, 'sound-bank.ts'))).soundBank
}

const bank = await render('first')
const problemsOf = async (candidate) =>
  findAudioProblems(await measureSoundBank(candidate)).join('\n')

function moved(cue, startBy, lengthBy) {
  const takes = bank.cues[cue].takes.map(([start, length]) => [start + startBy, length + lengthBy])
  return { ...bank, cues: { [cue]: { ...bank.cues[cue], takes } } }
}

describe('renderSoundBank', () => {
  it('writes a sound bank with no problems', async () => {
    expect(bank.cues.knock.takes).toHaveLength(2)
    expect(await problemsOf(bank)).toBe('')
  })

  it('writes the same bytes every time', async () => {
    const [first, second] = [bank, await render('second')].map(({ effectsUrl }) =>
      readFile(new URL(effectsUrl)),
    )
    expect((await first).equals(await second)).toBe(true)
  })

  it('names an effect that makes no sound', async () => {
    const silent = { hush: { loudness: -20, make: () => new Float32Array(100) } }
    await expect(render('silent', silent)).rejects.toThrow('"hush" is silent')
  })
})

describe('findAudioProblems', () => {
  it('passes the basic sounds', async () => {
    expect(await problemsOf(basicSounds)).toBe('')
  })

  it.each([
    ['knock', -25, 25, /knock starts 2\d\.\d ms late/],
    ['knock', 12, 0, /knock is cut off/],
    ['hum', 0, -2, /hum clicks at its seam/],
    ['hum', -200, 400, /hum has a gap/],
  ])('notices %s moved by %i ms and lengthened by %i', async (cue, startBy, lengthBy, problem) => {
    expect(await problemsOf(moved(cue, startBy, lengthBy))).toMatch(problem)
  })

  it('notices a cue that clips when it is not limited', async () => {
    const knock = { ...bank.cues.knock, minGapMs: 0, maxVoices: 30 }
    expect(await problemsOf({ ...bank, cues: { knock } })).toMatch(/knock can pile up/)
  })

  it('notices music that is short and too loud', async () => {
    const music = { url: bank.effectsUrl, loop: bank.cues.hum.takes[0] }
    expect(await problemsOf({ ...bank, music })).toMatch(/lasts only 1\.0 s\n.*LUFS, not -25/)
  })
})
