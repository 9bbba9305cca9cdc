import { deflateSync } from 'node:zlib'
import { InputError } from '@lexicade/engine-core/input-error'
import {
  materialFragment,
  readMaterialLink,
  readyFragment,
} from '@lexicade/word-data/material-link'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { fragment as VERSION_1 } from '../../../packages/word-data/src/links/fixtures/lesson-link-v1.json'
import readyV1 from '../../../packages/word-data/src/links/fixtures/ready-link-v1.json'
import { lessonFileFragment } from './content/lesson-file.ts'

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

  it('carries a whole lesson, from the editor or from a file', async () => {
    const file = new File([JSON.stringify(lesson)], 'cafe.json')
    for (const fragment of [await materialFragment(lesson), await lessonFileFragment(file)]) {
      expect(await readMaterialLink(fragment)).toEqual({ kind: 'custom', material: lesson })
    }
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

  it('explains a file that holds no lesson', async () => {
    await expect(lessonFileFragment(new File([''], 'empty.csv'))).rejects.toThrow(InputError)
  })

  it('refuses any other content with a readable message', async () => {
    await fc.assert(
      fc.asyncProperty(fc.json(), async (json) => {
        await expect(readMaterialLink(linkOf(json))).rejects.toThrow(InputError)
      }),
    )
  })
})
