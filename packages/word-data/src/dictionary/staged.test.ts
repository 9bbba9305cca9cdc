import { afterEach, describe, expect, it, vi } from 'vitest'
import { loadStagedDictionary } from './dictionary.ts'
import { encodeDictionary } from './encode.ts'

const FILES = {
  common: encodeDictionary([{ word: 'cat' }]),
  full: encodeDictionary([{ word: 'cat' }, { word: 'qat', commonness: 'rare' }]),
}

async function load() {
  const fetch = vi.fn(async (name) => new Response(FILES[name]))
  vi.stubGlobal('fetch', fetch)
  return { fetch, staged: await loadStagedDictionary({ common: 'common', full: 'full' }) }
}

afterEach(() => vi.unstubAllGlobals())

describe('a staged dictionary', () => {
  it('accepts a common word without fetching the full file', async () => {
    const { fetch, staged } = await load()
    expect(await staged.accepts('Cat')).toBe(true)
    expect(fetch.mock.calls.flat()).toEqual(['common'])
  })

  it('fetches the full file once, for any other word', async () => {
    const { fetch, staged } = await load()
    expect(await Promise.all(['qat', 'zzq'].map(staged.accepts))).toEqual([true, false])
    expect((await staged.loadFull()).size).toBe(2)
    expect(staged.common.has('qat')).toBe(false)
    expect(fetch.mock.calls.flat()).toEqual(['common', 'full'])
  })

  it('rejects rather than refuse a word that it could not check, and then tries again', async () => {
    const { fetch, staged } = await load()
    fetch.mockRejectedValueOnce(new Error('offline'))
    await expect(staged.accepts('qat')).rejects.toMatchObject({ name: 'DownloadError' })
    expect(await staged.accepts('qat')).toBe(true)
  })
})
