import type { Random } from '@lexicade/engine-core/random'
import { GROUP_COUNT, GROUP_SIZE } from '@lexicade/word-data/puzzle'
import type { Category, Difficulty } from '../../content/bank.ts'
import { type BankIndex, type Lure, shareFamily } from './bank-index.ts'
import type { Board } from './board.ts'
import { findUnfairness } from './fairness.ts'
import { followsRecipe, type Recipe } from './recipes.ts'

const MAX_ATTEMPTS = 20_000

interface Order {
  readonly recipe: Recipe
  /** The categories that may be dealt. */
  readonly pool: ReadonlySet<Category>
  /** Vetoes a board, such as one that is too like an earlier puzzle. */
  readonly allows?: (board: Board) => boolean
}

/** The categories chosen so far, and the red herrings that join them. */
interface Plan {
  readonly categories: Category[]
  readonly planted: Lure[]
}

function openDifficulties(recipe: Recipe, { categories }: Plan): Difficulty[] {
  const open = [...recipe.difficulties]
  for (const { difficulty } of categories) open.splice(open.indexOf(difficulty), 1)
  return open
}

/** Starts from the hardest group, then follows lures until there are enough red herrings. */
function planBoard(index: BankIndex, { recipe, pool }: Order, random: Random): Plan | undefined {
  const plan: Plan = { categories: [], planted: [] }
  const herringsWanted = random.int(recipe.minHerrings, recipe.maxHerrings)
  const newcomer = ({ home, decoy }: Lure): Category =>
    plan.categories.includes(home) ? decoy : home

  while (plan.categories.length < GROUP_COUNT) {
    const open = openDifficulties(recipe, plan)
    const canJoin = (category: Category): boolean =>
      open.includes(category.difficulty) &&
      pool.has(category) &&
      !plan.categories.some((chosen) => shareFamily(chosen, category))

    if (plan.categories.length > 0 && plan.planted.length < herringsWanted) {
      const lures = plan.categories
        .flatMap(index.lures)
        .filter(
          (lure) => canJoin(newcomer(lure)) && !plan.planted.some(({ word }) => word === lure.word),
        )
      if (lures.length === 0) return undefined
      const lure = random.pick(lures)
      plan.categories.push(newcomer(lure))
      plan.planted.push(lure)
    } else {
      const hardest = open.at(-1)
      const choices = [...pool].filter((each) => each.difficulty === hardest && canJoin(each))
      if (choices.length === 0) return undefined
      plan.categories.push(random.pick(choices))
    }
  }
  return plan
}

function dealWords({ categories, planted }: Plan, random: Random): Board {
  return [...categories]
    .sort((first, second) => first.difficulty - second.difficulty)
    .map((category) => {
      const herrings = planted.filter(({ home }) => home === category).map(({ word }) => word)
      const others = category.members.filter(
        (member) => !planted.some(({ word }) => word === member),
      )
      const words = [...herrings, ...random.shuffle(others)].slice(0, GROUP_SIZE)
      return { category, words: [...words].sort() }
    })
}

/** Deals a fair board that is proven to have one solution. The same draws give the same board. */
export function generateBoard(index: BankIndex, order: Order, random: Random): Board {
  const { recipe, allows = (): boolean => true } = order
  for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
    const plan = planBoard(index, order, random)
    if (!plan) continue
    const board = dealWords(plan, random)
    if (
      board.every(({ words }) => words.length === GROUP_SIZE) &&
      allows(board) &&
      followsRecipe(board, recipe, index) &&
      findUnfairness(board, index) === undefined
    ) {
      return board
    }
  }
  throw new Error(`These ${order.pool.size} categories give no fair puzzle for the recipe.`)
}
