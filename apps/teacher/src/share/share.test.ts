import { findShortfall } from '@lexicade/classroom/fit/by-game'
import { materialFragment, readMaterialLink } from '@lexicade/word-data/material-link'
import { splitRunOptions } from '@lexicade/word-data/run-options'
import { describe, expect, test } from 'vitest'
import { GAME_IDS } from '../games/links.ts'
import { offerActivities } from './activities.ts'
import { linkEnding, longestEnding, makeOffer, runOptionsOf } from './offer.ts'
import { classroomUrl, embedSnippet } from './outlets.ts'
import { splitMaterial } from './parts.ts'
import { ticksOf, withTicks } from './ticks.ts'

const noise = (at) =>
  Math.sin(at + 1)
    .toString(36)
    .slice(3)
const listOf = (entries) => ({ title: 'Unit', lang: 'en', meaningLang: 'es', entries })
const words = (count, stem = 'word') =>
  Array.from({ length: count }, (_, at) => ({ term: stem + noise(at), meaning: noise(at + 999) }))
const lesson = {
  title: `${'x'.repeat(71)}${'🐈'.repeat(4)}`,
  questions: words(40).map(({ term, meaning }) => ({
    prompt: term,
    choices: [meaning, 'no'],
    correct: [0],
  })),
}

describe('links', () => {
  function endingOf(ids, change, { mode = undefined, material = listOf(words(8)) } = {}) {
    const offer = makeOffer(
      ids.map((id) => ({ id })),
      material,
    )
    return linkEnding(offer, runOptionsOf(offer, ticksOf(withTicks([], 'a', change), 'a'), mode))
  }
  const change = {
    skippedActivities: ['meet', 'walk', 'listen'],
    skippedGames: ['bookworm'],
    hasFire: true,
  }

  test('defaults add nothing, even where the list cannot feed an activity', () => {
    expect(GAME_IDS.map((id) => endingOf([id], {}))).toEqual(['', '', '', ''])
  })

  test('each game gets its own options only', () => {
    expect(GAME_IDS.map((id) => endingOf([id], change, { mode: 'test' }))).toEqual([
      '&test&do=choose.spell.dictation',
      '',
      '&fire',
      '',
    ])
  })

  test('games in turn are those that are ticked and can play, with their options', () => {
    const ending = endingOf(GAME_IDS, change)
    expect(ending).toBe('&do=choose.spell.dictation&games=wordwalk.categories.fall-words')
    expect(ending.length).toBeLessThan(longestEnding(GAME_IDS))
    const russian = endingOf(GAME_IDS, {}, { material: listOf(words(8, 'дом')) })
    expect(splitRunOptions(`#list${russian}`)[1].games).toEqual(['wordwalk', 'categories'])
  })

  test('ticks that leave nothing to play give everything', () => {
    expect(
      endingOf(['wordwalk'], { skippedActivities: ['choose', 'walk'] }, { material: lesson }),
    ).toBe('')
  })

  test('a teacher’s text stays text', () => {
    const title = '"><script>a & b\n'
    expect(embedSnippet('https://a.test/#list=1.x&fire', title)).toMatch(
      /^<iframe src="[^"<>]+&#38;fire"\s+title="[^"<>\n]+"\s+allow="fullscreen; web-share"[^<>]+><\/iframe>$/,
    )
    const { searchParams } = new URL(classroomUrl('https://a.test/#list=1.x&fire', title))
    expect([...searchParams.values()]).toEqual(['https://a.test/#list=1.x&fire', title])
  })
})

test('what a game or an activity cannot use is named', () => {
  const list = listOf([{ term: 'cat' }, { term: 'кот' }])
  expect(findShortfall('bookworm', list).leftOut).toEqual([
    expect.stringMatching(/^“кот” has letters/),
  ])
  expect(findShortfall('fall-words', listOf([{ term: 'кот' }])).problem).toContain('Latin')
  const lacking = (material) =>
    offerActivities(material).flatMap(({ activity, lack }) => (lack ? activity : []))
  expect(lacking(list)).toEqual(['choose', 'gap', 'order'])
  expect(lacking(listOf([{ term: 'cat', meaning: 'gato', example: 'A cat sleeps.' }]))).toEqual([
    'choose',
    'listen',
    'walk',
  ])
  expect(offerActivities(lesson)).toEqual([{ activity: 'choose' }, { activity: 'walk' }])
})

describe('parts', () => {
  test.each([
    [{ ...listOf(words(90)), intro: 'Look first.' }, 'entries'],
    [lesson, 'questions'],
  ])('they are even, fit, open, and hold everything once, in order', async (whole, key) => {
    const { parts, capacity } = await splitMaterial(whole, 600)
    const fragments = await Promise.all(parts.map(({ material }) => materialFragment(material)))
    const opened = await Promise.all(fragments.map(readMaterialLink))
    const sizes = opened.map(({ material }) => material[key].length)
    expect(Math.max(...fragments.map(({ length }) => length))).toBeLessThanOrEqual(600)
    expect(opened.flatMap(({ material }) => material[key])).toEqual(whole[key])
    expect(opened.flatMap(({ material }) => material.intro ?? [])).toEqual(
      whole.intro ? [whole.intro] : [],
    )
    expect(Math.max(...sizes) - Math.min(...sizes)).toBeLessThanOrEqual(1)
    expect(capacity).toBeGreaterThanOrEqual(Math.min(...sizes))
  })

  test('there are none if one entry is too long by itself', async () => {
    const long = {
      term: 'long',
      meaning: words(40)
        .map(({ meaning }) => meaning)
        .join(' '),
    }
    expect(await splitMaterial(listOf([...words(3), long]), 300)).toBeUndefined()
  })
})
