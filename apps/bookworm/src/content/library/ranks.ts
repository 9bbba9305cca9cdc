/** Lifetime ranks, lowest first. Each gives the worm an outfit, which has the rank's `id`. */
export const RANKS = [
  { id: 'hatchling', name: 'Hatchling', points: 0, gift: 'a cap and bow tie' },
  { id: 'nibbler', name: 'Nibbler', points: 50, gift: 'a bobble hat' },
  { id: 'doodler', name: 'Doodler', points: 150, gift: 'a beret' },
  { id: 'gardener', name: 'Word Gardener', points: 350, gift: 'a straw hat' },
  { id: 'chef', name: 'Word Chef', points: 600, gift: 'a chef’s hat' },
  { id: 'captain', name: 'Captain', points: 900, gift: 'a captain’s cap' },
  { id: 'maestro', name: 'Maestro', points: 1300, gift: 'a top hat' },
  { id: 'knight', name: 'Knight of Letters', points: 1800, gift: 'a plumed helmet' },
  { id: 'wizard', name: 'Word Wizard', points: 2500, gift: 'a wizard’s hat' },
  { id: 'monarch', name: 'Monarch of Books', points: 3500, gift: 'a crown' },
] as const

export type Rank = (typeof RANKS)[number]
export type Outfit = Rank['id']
