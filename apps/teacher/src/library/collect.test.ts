import { encodeLink } from '@lexicade/engine-core/link'
import { READY_LESSONS } from '@lexicade/word-data/ready-lessons'
import { resultLink } from '@lexicade/word-data/result'
import { createResultCodec, lessonToMark } from '@lexicade/word-data/result-code'
import { RETIRED_LESSONS } from '@lexicade/word-data/retired-lessons'
import { describe, expect, test } from 'vitest'
import { versionOf } from '../record/catalogue.ts'
import { marksWordList } from '../record/marking.ts'
import { findOffers } from '../record/owners.ts'
import { reviewOf } from '../record/review.ts'
import { readRoster } from '../record/roster.ts'
import { difficultiesOf, weeksOf } from '../record/statistics.ts'
import { assignmentTable, classTable } from '../record/tables.ts'
import { deleteClass, joinPupils, keepApart, saveClass, watchGradebook } from './classes.ts'
import { collect, emptyCodeBox, watchForMaterial } from './collect.ts'
import { asking, createBrowser, listOf } from './test-bed.ts'
import { rememberShared } from './versions.ts'

const PETS = listOf('Pets', 'cat', 'dog')

function codeOf(material, choice = 0) {
  const lesson = lessonToMark(material)
  return createResultCodec(lesson).encode(lesson.questions.map(() => choice))
}

/** `missed` holds the places of the items that were wrong. */
function linkOf(pupil, material, { missed = [], ...changes } = {}) {
  const { lesson, fingerprint } = versionOf(material)
  const items = lesson.questions.map((_question, item) => ({
    item,
    isRight: !missed.includes(item),
    hints: 0,
  }))
  const about = {
    material: fingerprint,
    title: material.title,
    game: 'wordwalk',
    date: '2026-12-25',
  }
  return encodeLink(resultLink, { pupil, pupilId: 1, attempt: 1, items, ...about, ...changes })
}

async function teacher(rosters = {}) {
  const browser = createBrowser()
  const library = await browser.openTab()
  watchForMaterial(library)
  for (const [id, roster] of Object.entries(rosters)) saveClass(library, id, id, readRoster(roster))
  const classOf = (id, tab = library) => watchGradebook(tab).value.classes.get(id)
  return {
    browser,
    library,
    classOf,
    add: async (links, classId) => collect(library, (await Promise.all(links)).join('\n'), classId),
    /** Such as `Pets: Ana 50 100`, with each attempt's percentage. */
    reports: (id = 'none', tab = library) =>
      classOf(id, tab).assignments.map(({ subject, work }) => {
        const rows = work.map(({ pupil, attempts }) =>
          [pupil.label, ...attempts.map(({ percent }) => percent)].join(' '),
        )
        return `${subject.title}: ${rows.sort().join(', ')}`
      }),
    offers: () => findOffers(library.pupils.all.value, 9),
  }
}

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
    expect(reports()).toEqual(['Pets: Ana 100, Ben 100, Di 100, No name (1) 100, No name (2) 100'])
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

describe('an assignment', () => {
  test('spans edits and a new title, and a corrected key marks it even after deletion', async () => {
    const { library, add, reports } = await teacher()
    const first = asking('First?')
    const id = library.add(first)
    await add([`Ana ${codeOf(first, 1)}`])
    const second = { ...asking('First?!'), title: 'Renamed' }
    library.save(id, second)
    rememberShared(library, library.findPlayable(id))
    library.save(id, { ...second, questions: [{ ...first.questions[0], correct: [1] }] })
    await add([`Ben ${codeOf(second, 0)}`])
    expect(reports()).toEqual(['Renamed: Ana 100, Ben 100'])
    library.remove([id])
    expect(reports()).toEqual(['Renamed: Ana 100, Ben 100'])
  })

  test('of a part stands by itself, and the whole lesson’s key marks it', async () => {
    const { library, add, reports } = await teacher()
    const parts = ['One', 'Two'].map((title) => ({ ...asking(`${title}?`), title }))
    const questions = parts.flatMap((part) => part.questions)
    const id = library.add({ title: 'Whole', questions })
    for (const material of parts) rememberShared(library, { id, isReady: false, material })
    await add(
      parts.map((part) =>
        linkOf('Ana', part, { items: [{ item: 0, isRight: true, hints: 0, choice: 0 }] }),
      ),
    )
    library.save(id, {
      title: 'Whole',
      questions: [questions[0], { ...questions[1], correct: [1] }],
    })
    expect(reports().sort()).toEqual(['One: Ana 100', 'Two: Ana 0'])
  })

  test('of a renamed copy of ready material is not the original’s', async () => {
    const { library, add, reports } = await teacher()
    const [{ material }] = READY_LESSONS
    const copy = { ...material, title: 'Mine' }
    rememberShared(library, library.findPlayable(library.add(copy)))
    await add([linkOf('Ana', material), linkOf('Ben', copy), `Cy ${codeOf(copy)}`])
    expect(reports().sort()).toEqual([`${material.title}: Ana 100`, 'Mine: Ben 100, Cy 100'])
  })

  test('gives tables with distinct headings, weeks, and a review of what is still weak', async () => {
    const { library, add, classOf } = await teacher({ a: 'Ana\nBen' })
    const bank = { term: 'bank', meaning: 'banco', example: 'By the bank.', picture: 'bank' }
    const list = {
      title: 'Town',
      lang: 'en',
      meaningLang: 'es',
      entries: [bank, { term: 'bank' }, { term: 'cat' }],
    }
    for (const material of [list, PETS]) library.add(material)
    await add([
      linkOf('Ana', list, { missed: [0, 2] }),
      linkOf('Ana', PETS, { date: '2026-12-28' }),
    ])
    const record = classOf('a')
    expect(assignmentTable(record.assignments[1], record).map(String)).toEqual([
      'Number,Name,Date,Attempts,Score,Out of,First %,Best %,1. bank,2. bank,3. cat',
      '1,Ana,2026-12-25,1,1,3,33,33,0,1,0',
      '2,Ben,,,,,,,,,',
    ])
    expect(classTable(record)[1]).toEqual([1, 'Ana', 2, 67, 33, 33, 100, 100])
    const { work } = record.pupils[0]
    expect(weeksOf(work).map(({ monday, first }) => `${monday} ${first}`)).toEqual([
      '2026-12-21 33',
      '2026-12-28 100',
    ])
    expect(reviewOf('7A', difficultiesOf(work))).toEqual({
      ...list,
      title: 'Review: 7A',
      entries: [bank],
    })
  })
})
