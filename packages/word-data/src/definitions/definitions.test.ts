import { describe, expect, it, vi } from 'vitest'
import { createDefinitions } from './definitions.ts'

const FILES = {
  'index.json': ['cat', 'saw', 'see'],
  'from-cat.json': { cat: 'n:a pet: it purrs', cats: 'n>cat', catted: 'v>cat:to raise an anchor' },
  'from-saw.json': { saw: 'v>see|n:a tool' },
  'from-see.json': { see: 'n:a diocese|v:to notice' },
}
const fetchFile = async (file) => FILES[file]

describe('definitions', () => {
  it('gives the senses in order, with a form resolved to its base in another shard', async () => {
    expect(await createDefinitions(fetchFile).define('SAW')).toEqual({
      word: 'saw',
      senses: [
        { base: 'see', partOfSpeech: 'verb', text: 'to notice' },
        { base: 'saw', partOfSpeech: 'noun', text: 'a tool' },
      ],
    })
  })

  it('gives a form every sense of its base in that part of speech, up to three in all', async () => {
    const shard = { bat: 'n:an animal|v:to hit|n:a stick', bats: 'n>bat|v>bat|a:silly' }
    const { define } = createDefinitions(async (file) => (file === 'index.json' ? ['bat'] : shard))
    expect((await define('bats')).senses.map(({ text }) => text)).toEqual([
      'an animal',
      'a stick',
      'to hit',
    ])
  })

  it('uses the text that a form carries itself', async () => {
    expect((await createDefinitions(fetchFile).define('catted')).senses).toEqual([
      { base: 'cat', partOfSpeech: 'verb', text: 'to raise an anchor' },
    ])
  })

  it.each(['ant', 'dog', 'constructor', '', 'two words'])('has nothing for "%s"', async (word) => {
    expect(await createDefinitions(fetchFile).define(word)).toBeUndefined()
  })

  it('fetches only the files that it needs, once each', async () => {
    const fetchShard = vi.fn(fetchFile)
    const { define } = createDefinitions(fetchShard)
    expect(fetchShard).not.toHaveBeenCalled()
    await Promise.all([define('cat'), define('cats')])
    expect(fetchShard.mock.calls.flat()).toEqual(['index.json', 'from-cat.json'])
  })

  it('tries again after a failed download', async () => {
    const { define } = createDefinitions(
      vi.fn(fetchFile).mockRejectedValueOnce(new Error('offline')),
    )
    await expect(define('cat')).rejects.toThrow('index.json could not be loaded')
    expect((await define('cat')).senses[0].text).toBe('a pet: it purrs')
  })

  it.each([null, [], '<html>', { cat: 7 }, { cat: 'x:a pet' }])(
    'refuses the shard %j',
    async (json) => {
      const { define } = createDefinitions(async (file) => (file === 'index.json' ? ['cat'] : json))
      await expect(define('cat')).rejects.toThrow('from-cat.json is damaged')
    },
  )
})
