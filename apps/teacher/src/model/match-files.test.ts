import { expect, test } from 'vitest'
import { matchFiles } from './match-files.ts'

const ENTRIES = [
  { term: 'living room', meaning: 'salón' },
  { term: 'bed' },
  { term: 'bedroom' },
  { term: 'año' },
  { term: 'ano' },
  { term: 'to run (v.)' },
  { term: '7' },
  { term: 'кошка' },
]

function match(...names) {
  const { matched, unmatched } = matchFiles(
    names.map((name) => ({ name })),
    ENTRIES,
  )
  const pairs = Array.from(matched, ([{ name }, rows]) => [
    name,
    rows.map((row) => ENTRIES[row].term).join(),
  ])
  return { matched: Object.fromEntries(pairs), unmatched: unmatched.map(({ name }) => name) }
}

test.each([
  ['Living-Room.JPG', 'living room'],
  ['03_livingroom.png', 'living room'],
  ['living room (2).jpeg', 'living room'],
  ['living_room copy 3.webp', 'living room'],
  ['SALON.jpg', 'living room'],
  ['bed2.jpg', 'bed'],
  ['an\u0303o.jpg', 'año'],
  ['run.png', 'to run (v.)'],
  ['7.png', '7'],
  ['12. Кошка.png', 'кошка'],
])('%s goes to “%s”', (name, term) => {
  expect(match(name).matched).toEqual({ [name]: term })
})

test('the exact name wins, and the files left over are named', () => {
  expect(match('bed (2).jpg', 'bed.jpg', 'IMG_0042.jpg', '42.jpg', 'room.jpg')).toEqual({
    matched: { 'bed.jpg': 'bed' },
    unmatched: ['bed (2).jpg', 'IMG_0042.jpg', '42.jpg', 'room.jpg'],
  })
})
