import { expect, test } from 'vitest'
import { linkBetween, parseAddresses } from './addresses.ts'

const SITES = ['portal', 'chess', 'go']

test('by default, sites link by the folder layout', () => {
  const addresses = parseAddresses(undefined, SITES)
  expect(linkBetween(addresses, 'portal', 'chess')).toBe('chess/')
  expect(linkBetween(addresses, 'chess', 'portal')).toBe('../')
  expect(linkBetween(addresses, 'portal', 'portal')).toBe('./')
})

test('a named game has its own address, and the rest sit below the portal', () => {
  const setting = ' portal = https://school.example/play,\r\nchess=https://chess.example '
  expect(Object.fromEntries(parseAddresses(setting, SITES))).toEqual({
    portal: 'https://school.example/play/',
    chess: 'https://chess.example/',
    go: 'https://school.example/play/go/',
  })
})

test.each([
  ['', 'https://p.example/teacher/'],
  ['wordwalk=https://w.example', 'https://w.example/teacher/'],
  ['wordwalk=https://w.example teacher=https://t.example', 'https://t.example/'],
])('with "%s", the teachers’ site is at %s', (setting, address) => {
  const sites = ['portal', 'wordwalk', 'teacher']
  expect(parseAddresses(`portal=https://p.example ${setting}`, sites).get('teacher')).toBe(address)
})

test.each([
  ['https://a.example', 'expected name=address'],
  ['portal=a.example', 'must start with https://'],
  ['portal=javascript:alert(1)', 'must start with https://'],
  ['portal=https://a.example/#top', 'plain folder'],
  ['chees=https://a.example', '"chees" is not a site'],
  ['chess=https://a.example', 'name the portal too'],
  ['portal=https://a.example portal=https://b.example', 'named twice'],
  ['portal=https://a.example go=https://a.example/', 'share one address'],
])('%s is refused with its cause', (setting, cause) => {
  expect(() => parseAddresses(setting, SITES)).toThrow(cause)
})
