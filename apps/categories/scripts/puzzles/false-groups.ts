import type { Random } from '@lexicade/engine-core/random'
import { GROUP_COUNT, GROUP_SIZE } from '@lexicade/word-data/puzzle'
import type { Category } from '../../src/content/bank.ts'
import { type BankIndex, shareFamily } from '../../src/rules/generator/bank-index.ts'
import type { DealtGroup } from '../../src/rules/generator/board.ts'
import { type Draft, sortBoard } from './draft.ts'

const MAX_DECOY_DIFFICULTY = 2
const DEALS_PER_DECOY = 12

/** A word of the false group, and a category in which it really belongs. */
interface Lure {
  readonly word: string
  readonly home: Category
}

/** A home of another family uses the word in another sense, which is what makes the trap. */
function findLures(decoy: Category, pool: ReadonlySet<Category>, index: BankIndex): Lure[] {
  return decoy.members.flatMap((word) =>
    index
      .fitsWell(word)
      .filter((home) => pool.has(home) && home.members.includes(word) && !shareFamily(home, decoy))
      .map((home) => ({ word, home })),
  )
}

function pickLures(lures: readonly Lure[], random: Random): Lure[] {
  const picked: Lure[] = []
  for (const lure of random.shuffle(lures)) {
    const clashes = picked.some(
      ({ word, home }) => word === lure.word || shareFamily(home, lure.home),
    )
    if (!clashes && picked.length < GROUP_COUNT) picked.push(lure)
  }
  return picked
}

/** Boards in which four members of one easy category each belong to a different group. Unproven. */
export function* dealFalseGroups(
  index: BankIndex,
  decoys: readonly Category[],
  pool: ReadonlySet<Category>,
  random: Random,
): Generator<Draft> {
  for (const decoy of decoys) {
    if (decoy.style !== 'plain' || decoy.difficulty > MAX_DECOY_DIFFICULTY) continue
    const lures = findLures(decoy, pool, index)
    const fill = ({ word, home }: Lure): DealtGroup => {
      const others = home.members.filter((member) => !index.fits(member).includes(decoy))
      return { category: home, words: [word, ...random.shuffle(others)].slice(0, GROUP_SIZE) }
    }
    for (let deal = 0; deal < DEALS_PER_DECOY; deal++) {
      const picked = pickLures(lures, random)
      if (picked.length < GROUP_COUNT) continue
      const board = sortBoard(picked.map(fill))
      if (board.some(({ words }) => words.length < GROUP_SIZE)) continue
      const words = picked.map(({ word }) => word).toSorted()
      yield { board, falseGroup: { title: decoy.title, words } }
    }
  }
}
