import { READY_LESSONS } from '@lexicade/word-data/ready-lessons'
import { RETIRED_LESSONS } from '@lexicade/word-data/retired-lessons'
import { describe, expect, test } from 'vitest'
import { marksWordList } from '../record/marking.ts'
import { readRoster } from '../record/roster.ts'
import { difficultiesOf } from '../record/statistics.ts'
import { deleteClass, joinPupils, keepApart, saveClass } from './classes.ts'
import { emptyCodeBox } from './collect.ts'
import { codeOf, linkOf, PETS, teacher } from './results-test-bed.ts'
import { listOf } from './test-bed.ts'

describe('collecting', () => {
  test('counts what is added, repeated and unreadable', async () => {
    const { library, add, reports } = await teacher()
    library.add(PETS)
    const [ana, code] = [linkOf('Ana', PETS), codeOf(PETS)]
    const lines = [
      ana,
      ana,
      `Ben ${code}, Ben ${code}`,
      '---',
      code,
      code,
      '---',
      `Cy ${code.slice(0, -1)}`,
      linkOf('Di', PETS, { isTest: true }),
    ]
    const counts = async () => Object.values(await add(lines)).map(({ length }) => length)
    expect([await counts(), await counts()]).toEqual([
      [5, 2, 1],
      [0, 7, 1],
    ])
    expect(reports()).toEqual([
      'Pets (test): Di 100',
      'Pets: Ana 100, Ben 100, No name (1) 100, No name (2) 100',
    ])
  })

  test('reads a code for any ready or retired lesson', async () => {
    const { add, library, classOf } = await teacher()
    const all = [
      ...READY_LESSONS.map(({ material }) => material),
      ...RETIRED_LESSONS.map(({ lesson }) => lesson),
    ]
    await add(all.map((material) => codeOf(material)))
    expect(
      [...library.results.all.value.values()].filter(({ items }) => items.length > 0),
    ).toHaveLength(all.length)
    const subjects = classOf('none').assignments.map(({ subject }) => subject)
    const isMixed = ({ played, latest }) => marksWordList(played) !== marksWordList(latest)
    expect(subjects.filter(isMixed)).toEqual([])
  })

  test('keeps results until their material arrives, and after it has gone', async () => {
    const { library, add, reports, classOf, browser } = await teacher()
    await add([linkOf('Ana', PETS, { missed: [1] }), `Ben ${codeOf(PETS)}`])
    expect(reports()).toEqual(['Pets: Ana 50'])
    library.remove([library.add(PETS)])
    const tab = await browser.openTab()
    expect(reports('none', tab)).toEqual(['Pets: Ana 50, Ben 100'])
    expect(difficultiesOf(classOf('none', tab).assignments[0].work)[0].column.label).toBe('dog')
  })

  test('takes the old box of codes, cleared ones too, once, and keeps its other lines', async () => {
    const { library, reports } = await teacher()
    library.add(PETS)
    library.clearedCodes.update(() => `Ana\n${codeOf(PETS, 1)}`)
    library.codes.update(
      () => `1. ${codeOf(PETS)} Ben\nCy ${codeOf(PETS).slice(0, -1)}\nDi is away`,
    )
    for (const _visit of [1, 2]) {
      emptyCodeBox(library)
      expect(reports()).toEqual(['Pets: Ana 0, Ben 100'])
      expect(library.codes.state.value).toMatch(/^Cy [\w-]+\n---\nDi is away$/)
    }
    const later = listOf('Later', 'fox')
    library.codes.update(() => `Ed ${codeOf(later).replaceAll('-', ' ')}`)
    emptyCodeBox(library)
    library.add(later)
    expect([reports().sort()[0], library.codes.state.value]).toEqual(['Later: Ed 100', ''])
  })
})

describe('pupils', () => {
  test('a replay and another game are further attempts, in whatever order they come', async () => {
    const { add, reports } = await teacher({ a: 'Ana Silva' })
    await add([
      linkOf('Ana Silva', PETS, { attempt: 2 }),
      linkOf('Ana Silva', PETS, { missed: [0, 1] }),
      linkOf('ana silva', PETS, { game: 'bookworm', pupilId: 2, date: '2026-12-26', missed: [0] }),
    ])
    expect(reports('a')).toEqual(['Pets: Ana Silva 0 100 50'])
  })

  test('a replay without a name is no second pupil, and a hint does not score', async () => {
    const { add, reports } = await teacher()
    const items = [0, 1].map((item) => ({ item, isRight: true, hints: item }))
    await add([linkOf('', PETS, { items }), linkOf('', PETS, { attempt: 2 })])
    expect(reports()).toEqual(['Pets: No name 50 100'])
  })

  test('a near name is offered, and either answer is remembered', async () => {
    const { library, add, reports, offers } = await teacher({ a: 'Ana Silva\nBen Okafor' })
    await add([linkOf('Anna Silva', PETS), linkOf('Ben', PETS)])
    expect(reports('a')).toEqual([])
    const [anna, ben] = offers()
    joinPupils(library, anna.id, anna.candidates[0])
    keepApart(library, ben.id, ben.candidates)
    await add(['Anna Silva', 'Ben'].map((name) => linkOf(name, PETS, { game: 'bookworm' })))
    expect([reports('a'), reports(), offers()]).toEqual([
      ['Pets: Ana Silva 100 100'],
      ['Pets: Ben 100 100'],
      [],
    ])
  })

  test('namesakes stay apart, each with their own replays', async () => {
    const { add, reports, offers } = await teacher({ a: 'Ana' })
    await add([
      linkOf('Ana', PETS),
      linkOf('Ana', PETS, { pupilId: 2, missed: [0, 1] }),
      linkOf('Ana', PETS, { pupilId: 2, attempt: 2 }),
    ])
    expect([reports('a'), reports(), offers().length]).toEqual([
      ['Pets: Ana 100'],
      ['Pets: Ana 0 100'],
      1,
    ])
  })

  test('a number finds its pupil in the class that is open, even from a shared device', async () => {
    const { add, reports, offers } = await teacher({ a: 'Ana\nBen', b: 'Cy\nDi' })
    await add([linkOf('2', PETS)], 'a')
    await add([linkOf('2', PETS, { missed: [0] })], 'b')
    await add([linkOf('1', PETS, { pupilId: 2 })])
    expect([reports('a'), reports('b'), offers()[0].candidates.length]).toEqual([
      ['Pets: Ben 100'],
      ['Pets: Di 50'],
      2,
    ])
  })

  test('an equal code under an equal number counts once in each class', async () => {
    const { library, add, reports } = await teacher({ a: 'Ana\nBen', b: 'Cy\nDi' })
    library.add(PETS)
    for (const classId of ['a', 'b', 'b', 'a']) await add([`2 ${codeOf(PETS)}`], classId)
    for (const classId of ['a', 'b']) await add([`Ana ${codeOf(PETS, 1)}`], classId)
    expect([reports('a'), reports('b'), reports()]).toEqual([
      ['Pets: Ana 0, Ben 100'],
      ['Pets: Di 100'],
      [],
    ])
  })

  test('a name from another class is not taken while one in the open class is near it', async () => {
    const { add, reports } = await teacher({ a: 'Ana Silva', b: 'Ana\nBen' })
    await add([linkOf('Ana', PETS), linkOf('Ben', PETS)], 'a')
    expect([reports('b'), reports()]).toEqual([['Pets: Ben 100'], ['Pets: Ana 100']])
  })

  test('a later roster takes its pupils, and deleting the class leaves nothing', async () => {
    const { library, add, reports, classOf, browser } = await teacher()
    await add([linkOf('Ana', PETS)])
    saveClass(library, 'a', '7A', readRoster('Ana\nBen'))
    expect(reports('a')).toEqual(['Pets: Ana 100'])
    deleteClass(
      library,
      'a',
      classOf('a').pupils.map(({ id }) => id),
    )
    const { results, pupils, classes } = await browser.openTab()
    expect([results, pupils, classes].map(({ size }) => size.value)).toEqual([0, 0, 0])
  })
})
