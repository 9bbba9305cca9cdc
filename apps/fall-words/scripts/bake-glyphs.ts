import { writeFileSync } from 'node:fs'
import { fitCapsules } from './glyphs/fit-capsules.ts'
import { massOf, outlineOf } from './glyphs/outline.ts'

const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz'
const OUTPUT = new URL('../src/sim/data/glyphs.json', import.meta.url)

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

const rows = [...LETTERS].map((char) => `"${char}":${JSON.stringify(bake(char))}`)
writeFileSync(OUTPUT, `{\n${rows.join(',\n')}\n}\n`)
console.log(`Baked ${rows.length} letters. If any changed, raise PHYSICS_VERSION.`)
