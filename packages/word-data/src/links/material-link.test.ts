import { deflateSync } from 'node:zlib'
import { InputError } from '@lexicade/engine-core/input-error'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { fragment as VERSION_1 } from './fixtures/lesson-link-v1.json'
import readyV1 from './fixtures/ready-link-v1.json'
import { materialFragment, readMaterialLink, readyFragment } from './material-link.ts'
import { keepMaterial, loadMaterial } from './open-material.ts'

const lesson = {
  title: 'Café ☕',
  questions: [{ prompt: '<b> or =1+1?', choices: ['да', 'no'], correct: [1], picture: 'cat' }],
}
const linkOf = (text) => `#lesson=1.${deflateSync(text).toString('base64url')}`

describe('lesson links', () => {
  it('opens links of version 1 for ever', async () => {
    expect(await readMaterialLink(VERSION_1)).toEqual({ kind: 'custom', material: lesson })
    expect(await readMaterialLink(readyV1.fragment)).toEqual({ kind: 'ready', id: readyV1.ready })
    expect(readyFragment(readyV1.ready)).toBe(readyV1.fragment)
    expect(await readMaterialLink('https://school.example/#ready=1.Food.')).toEqual({
      kind: 'ready',
      id: 'food',
    })
  })

  it('carries a whole lesson', async () => {
    expect(await loadMaterial(await materialFragment(lesson))).toEqual(lesson)
  })

  it('carries a list without its own pictures, which are kept beside it', async () => {
    const own = { term: 'Rex', picture: 'data:image/png;base64,AAAA' }
    const list = { title: 'Pets', lang: 'en', entries: [own, { term: 'cat', picture: 'cat' }] }
    const linked = await loadMaterial(await materialFragment(list))
    expect(linked.entries).toEqual([{ term: 'Rex' }, list.entries[1]])
    expect(await loadMaterial(await keepMaterial(list))).toEqual(list)
  })

  it('leaves other addresses alone', async () => {
    expect(await readMaterialLink('https://school.example/#top')).toBeUndefined()
  })

  it.each([
    [VERSION_1.slice(0, -9), /damaged/],
    ['#ready=1.', /cut short/],
    ['#ready=2.food', /newer/],
    [linkOf(' '.repeat(6_000_000)), /limit/],
    [linkOf(JSON.stringify({ ...lesson, questions: Array(501).fill(lesson.questions[0]) })), /500/],
  ])('names what is wrong with bad link %#', async (link, message) => {
    await expect(readMaterialLink(link)).rejects.toThrow(message)
  })

  it('refuses any other content with a readable message', async () => {
    await fc.assert(
      fc.asyncProperty(fc.json(), async (json) => {
        await expect(readMaterialLink(linkOf(json))).rejects.toThrow(InputError)
      }),
    )
  })
})
