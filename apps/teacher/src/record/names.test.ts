import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { areNear, nameKey, wordsOf } from './names.ts'
import { createOwnerFinder, findOffers } from './owners.ts'
import { newcomersOf, readRoster } from './roster.ts'

const isNear = (first, second) => areNear(wordsOf(first), wordsOf(second))
const word = fc.stringMatching(/^[a-f]{4,7}$/)
const fullName = fc.tuple(word, word).map((words) => words.join(' '))
const handIn = (pupil, pupilId = 1) => ({ pupil, pupilId, game: 'wordwalk', material: 'M' })
const rosterOf = (names) =>
  new Map(names.map((name, at) => [`p${at}`, { name, classId: 'c', number: at + 1 }]))

describe('a roster', () => {
  test.each([
    'Ana Silva\nBen O’Neil\n',
    '1. Ana Silva\r\n\r\n2) Ben O’Neil',
    '• Silva, Ana\n• O’Neil,Ben',
    '1 Silva, Ana\n2 O’Neil, Ben',
    '1\tAna\tSilva\t7B\tana@school.test\n2\tBen\tO’Neil\t7B\tben@school.test',
    'No.\tSurname\tFirst name\n1\tSilva\tAna\n2\tO’Neil\tBen',
    '\ufeffStudent,ID,Email\n"Silva, Ana",20261,a@b.test\n"O’Neil, Ben",20262,c@d.test',
    'Name,Notes\nAna Silva,new\nBen O’Neil,away',
    'Class 7B:\nAna Silva\nBen O’Neil',
    'Register, autumn\nName\nSilva, Ana\nO’Neil, Ben',
    'Last name;First name\nSilva;Ana\nO’Neil;Ben',
    'Student First Name,Student Last Name\nAna,Silva\nBen,O’Neil',
    'Legal Surname,Legal Forename,Reg\nSilva,Ana,7B\nO’Neil,Ben,7B',
    'Nom;Prénom\nSilva;Ana\nO’Neil;Ben',
    'Name;Vorname\nSilva;Ana\nO’Neil;Ben',
    'Name,First name\nAna Silva,Ana\nBen O’Neil,Ben',
    'Name,Notes\nAna Silva,"new; shy"\nBen O’Neil,',
    'Name,Notes\nAna Silva,new; shy\nBen O’Neil,',
    'Name\tAddress\nAna Silva\t"1 Mill Lane\r\nLeeds"\nBen O’Neil\t"The ""Oaks""\nYork"',
    'Class 7B\nAna Silva\tFemale\nBen O’Neil\tMale',
    '| Name | Class |\n|---|---|\n| Ana Silva | 7B |\n| Ben O’Neil | 7B |',
    'Silva, Ana <a@b.test>; O’Neil, Ben <c@d.test>',
  ])('reads the same from %j', (text) => {
    expect(newcomersOf(readRoster(text), [])).toEqual([
      { name: 'Ana Silva', number: 1 },
      { name: 'Ben O’Neil', number: 2 },
    ])
  })

  test('keeps its own numbers and its namesakes, and adds nothing when pasted again', () => {
    const lines = readRoster('4. Ana\n9. Ana\nBen')
    const pupils = newcomersOf(lines, [])
    expect(pupils.map(({ number }) => number)).toEqual([4, 9, 10])
    expect(newcomersOf(lines, pupils)).toEqual([])
  })

  test('takes its numbers from their column, and leaves a suffix last', () => {
    expect(readRoster('Name\tNo.\nMartin King, Jr.\t4')).toEqual([
      { name: 'Martin King Jr.', number: 4 },
    ])
  })

  test('may be one line, and is refused past its limit', () => {
    expect(readRoster('Ana, Ben, 李明')).toHaveLength(3)
    expect(() => readRoster('Ana\n'.repeat(400))).toThrow('at most 300')
  })
})

describe('names', () => {
  test.each([
    ['José Núñez', 'jose nunez', true],
    ['Ana Silva', 'Silva Ana', true],
    ['Ana Silva', 'Ana S.', true],
    ['Alexander Li', 'Alex', true],
    ['Mary Jane', 'MaryJane', true],
    ['Ana Silva', 'Ana Costa', false],
    ['Ana Silva', 'A', false],
    ['Pupil 12', 'Pupil 13', false],
  ])('%s is near %s: %s', (first, second, expected) => {
    expect([isNear(first, second), isNear(second, first)]).toEqual([expected, expected])
  })

  test('with one slip are always offered, and never joined', () => {
    const roster = fc.uniqueArray(fullName, { minLength: 1 })
    fc.assert(
      fc.property(roster, fc.nat(3), fc.constantFrom('', 'x', 'xy'), (names, at, slip) => {
        const letters = [...names[0]]
        letters[at] = slip.replace('y', letters[at])
        const typed = letters.join('')
        fc.pre(!names.includes(typed))
        const pupils = rosterOf(names)
        expect(
          createOwnerFinder({ pupils, results: new Map() }).find(handIn(typed)),
        ).toBeUndefined()
        const [offer] = findOffers(pupils.set('new', { name: typed }), 9)
        expect(offer.candidates).toContain('p0')
      }),
    )
  })

  test('and list numbers find their pupil, unless there is a namesake', () => {
    fc.assert(
      fc.property(
        fc.array(fc.constantFrom('Ana Silva', 'Ben', 'Zoë', 'Zoe', '李明'), { minLength: 1 }),
        (names) => {
          const { find } = createOwnerFinder({ pupils: rosterOf(names), results: new Map() })
          names.forEach((name, at) => {
            const isUnique = names.filter((other) => nameKey(other) === nameKey(name)).length === 1
            expect(find(handIn(` ${name.toUpperCase()} `))).toBe(isUnique ? `p${at}` : undefined)
            expect(find(handIn(`No. ${at + 1}`))).toBe(`p${at}`)
          })
        },
      ),
    )
  })
})
