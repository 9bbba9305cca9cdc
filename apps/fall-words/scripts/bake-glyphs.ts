import { writeFileSync } from 'node:fs'
import { EXTRA_CHARACTERS } from '@lexicade/classroom/fit/falling-letters'
import { fitCapsules } from './glyphs/fit-capsules.ts'
import { massOf, outlineOf } from './glyphs/outline.ts'

const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz'
const FOLDER = new URL('../src/sim/data/', import.meta.url)

const thousandths = (value: number): number => Math.round(value * 1000)

function bake(char: string): object {
  const rings = outlineOf(char)
  const { area, centre, inertia } = massOf(rings)
  return {
    area: thousandths(area),
    gyration: thousandths(Math.sqrt(inertia / area)),
    centre: centre.map(thousandths),
    capsules: fitCapsules(rings).map(({ from, to, radius }) =>
      [...from, ...to, radius].map(thousandths),
    ),
  }
}

function writeGlyphs(name: string, chars: string): void {
  const rows = [...chars].map((char) => `"${char}":${JSON.stringify(bake(char))}`)
  writeFileSync(new URL(name, FOLDER), `{\n${rows.join(',\n')}\n}\n`)
}

writeGlyphs('glyphs.json', LETTERS)
writeGlyphs('extra-glyphs.json', EXTRA_CHARACTERS)
console.log('Baked. If any letter from A to Z changed, raise PHYSICS_VERSION.')
