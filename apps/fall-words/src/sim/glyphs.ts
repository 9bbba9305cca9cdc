import baked from './data/glyphs.json' with { type: 'json' }

export interface Capsule {
  fromX: number
  fromY: number
  toX: number
  toY: number
  radius: number
}

/** A letter of M PLUS Rounded 1c 500, in cap heights. */
export interface Glyph {
  /** Equal to the outline's area. */
  mass: number
  inertia: number
  /** The centre of mass, from the font's origin on the baseline. All else is measured from it. */
  centreX: number
  centreY: number
  left: number
  right: number
  capsules: readonly Capsule[]
}

const fromThousandths = (value: number): number => value / 1000

type PackedGlyph = (typeof baked)['A']

function unpack(packed: PackedGlyph): Glyph {
  const [centreX = 0, centreY = 0] = packed.centre.map(fromThousandths)
  const capsules = packed.capsules.map((numbers) => {
    const [fromX = 0, fromY = 0, toX = 0, toY = 0, radius = 0] = numbers.map(fromThousandths)
    return {
      fromX: fromX - centreX,
      fromY: fromY - centreY,
      toX: toX - centreX,
      toY: toY - centreY,
      radius,
    }
  })
  const mass = fromThousandths(packed.area)
  const gyration = fromThousandths(packed.gyration)
  return {
    mass,
    inertia: mass * gyration * gyration,
    centreX,
    centreY,
    left: Math.min(...capsules.map(({ fromX, toX, radius }) => Math.min(fromX, toX) - radius)),
    right: Math.max(...capsules.map(({ fromX, toX, radius }) => Math.max(fromX, toX) + radius)),
    capsules,
  }
}

const glyphs = new Map<string, Glyph>()

/** Word lists add accented letters and marks, which other players never download. */
export function addGlyphs(more: Record<string, PackedGlyph>): void {
  for (const [char, packed] of Object.entries(more)) glyphs.set(char, unpack(packed))
}

addGlyphs(baked)

/** The letters of every level: A to Z, then a to z. */
export const LETTERS: readonly string[] = Object.keys(baked)

export const hasGlyph = (char: string): boolean => glyphs.has(char)

export function glyphOf(char: string): Glyph {
  const glyph = glyphs.get(char)
  if (!glyph) throw new RangeError(`Only the letters A to Z can fall, not “${char}”.`)
  return glyph
}
