import { READY_LESSONS } from '@lexicade/word-data/ready-lessons'
import { describe, expect, test } from 'vitest'
import { reviewOf } from '../record/review.ts'
import { difficultiesOf, weeksOf } from '../record/statistics.ts'
import { assignmentTable, classTable } from '../record/tables.ts'
import { exportBackup, restoreBackup } from './backup.ts'
import { migrate } from './migration.ts'
import { codeOf, linkOf, PETS, teacher } from './results-test-bed.ts'
import { asking, listOf } from './test-bed.ts'
import { rememberShared } from './versions.ts'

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

  test('stays whole, and marked by its key, when a backup meets an equal lesson', async () => {
    const school = await teacher()
    const [first, second] = [asking('First?'), asking('Second?')]
    const both = { ...first, questions: [...first.questions, ...second.questions] }
    const id = school.library.add(first)
    await school.add([`Ana ${codeOf(first, 1)}`])
    school.library.save(id, both)
    await school.add([`Ben ${codeOf(both, 1)}`])
    const backup = exportBackup(school.library)
    await school.browser.deliver()

    const { library, reports } = await teacher()
    const homeId = library.add(both)
    rememberShared(library, library.findPlayable(homeId))
    restoreBackup(library, backup)
    library.save(homeId, {
      ...both,
      questions: both.questions.map((each) => ({ ...each, correct: [1] })),
    })
    expect(reports()).toEqual(['Pets: Ana 100, Ben 100'])
  })

  test('of an old lesson that is half edited is marked by the key last shared', async () => {
    const wrong = asking('Which?')
    const right = { ...wrong, questions: [{ ...wrong.questions[0], correct: [1] }] }
    const draft = {
      ...right,
      questions: [...right.questions, { prompt: 'And', choices: [''], correct: [] }],
    }
    const saves = {
      'teacher-lessons': {
        version: 1,
        data: [{ id: 'my-1', editedAt: 1, draft, shared: [right, wrong] }],
      },
      'teacher-codes': { version: 1, data: `Ana ${codeOf(wrong, 1)}\nBen ${codeOf(right, 1)}` },
    }
    const getItem = (key) => JSON.stringify(saves[key.replace('lexicade:wordwalk:', '')]) ?? null
    for (const bringIn of [
      (library) => restoreBackup(library, { app: 'wordwalk', saves }),
      (library) => migrate(library, { getItem, setItem() {} }),
    ]) {
      const { library, reports, browser } = await teacher()
      bringIn(library)
      expect(reports('none', await browser.openTab())).toEqual(['Pets: Ana 100, Ben 100'])
    }
  })

  test('keeps a column for each word when a spelling is corrected or the sides are swapped', async () => {
    const { library, add, classOf } = await teacher()
    const list = listOf('Spell', 'recieve', 'house')
    list.entries.push({ term: 'cat', meaning: 'gato' }, { term: 'dgo', meaning: 'perro' })
    const id = library.add(list)
    const items = ['receive', 'mouse', 'kat', 'dog'].map((given, item) => ({
      item,
      isRight: false,
      hints: 0,
      given,
    }))
    await add([linkOf('Ana', list, { items })])
    const entries = [
      ...listOf('', 'receive', 'mouse').entries,
      { term: 'gato', meaning: 'cat' },
      { term: 'new' },
      { term: 'dog', meaning: 'perro' },
    ]
    library.save(id, { ...list, entries })
    const { marks } = classOf('none').assignments[0].work[0].first
    expect([...marks].map(([{ label }, { verdict }]) => `${label} ${verdict}`)).toEqual([
      'receive right',
      'house wrong',
      'gato wrong',
      'dog right',
    ])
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

  test('is not joined by its test, which may come from another device and decides the review', async () => {
    const { library, add, reports, classOf, offers } = await teacher({ a: 'Ana\nBen' })
    library.add(PETS)
    await add([linkOf('Ana', PETS, { missed: [0] }), linkOf('Ben', PETS)])
    await add([linkOf('Ana', PETS, { missed: [1], isTest: true, pupilId: 2 })])
    expect(reports('a')).toEqual(['Pets (test): Ana 50', 'Pets: Ana 50, Ben 100'])
    expect(offers()).toEqual([])
    const work = classOf('a').assignments.flatMap((each) => each.work)
    expect(difficultiesOf(work).map(({ column }) => column.label)).toEqual(['dog'])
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
