import type { Random } from '@lexicade/engine-core/random'
import { GROUP_COUNT, GROUP_SIZE } from '@lexicade/word-data/puzzle'
import type { Category, Difficulty } from '../../content/bank.ts'
import { type BankIndex, type RedHerring, shareFamily } from './bank-index.ts'
import type { Board } from './board.ts'
import { findUnfairness } from './fairness.ts'
import { followsRecipe, type Recipe } from './recipes.ts'

const MAX_ATTEMPTS = 20_000

interface BoardRequest {
  readonly recipe: Recipe
  /** The categories that may be dealt. */
  readonly pool: ReadonlySet<Category>
  /** A further test that a board must pass, such as being unlike earlier puzzles. */
  readonly allows?: (board: Board) => boolean
}

/** The categories chosen so far, and the red herrings that join them. */
interface Plan {
  readonly categories: Category[]
  readonly planted: RedHerring[]
}

function openDifficulties(recipe: Recipe, { categories }: Plan): Difficulty[] {
  const open = [...recipe.difficulties]
  for (const { difficulty } of categories) open.splice(open.indexOf(difficulty), 1)
  return open
}

/** Picks the hardest category, then ones that add a red herring, until there are enough of those. */
function planBoard(
  index: BankIndex,
  { recipe, pool }: BoardRequest,
  random: Random,
): Plan | undefined {
  const plan: Plan = { categories: [], planted: [] }
  const herringsWanted = random.int(recipe.minHerrings, recipe.maxHerrings)
  const categoryAddedBy = ({ home, decoy }: RedHerring): Category =>
    plan.categories.includes(home) ? decoy : home

  while (plan.categories.length < GROUP_COUNT) {
    const open = openDifficulties(recipe, plan)
    const canJoin = (category: Category): boolean =>
      open.includes(category.difficulty) &&
      pool.has(category) &&
      !plan.categories.some((chosen) => shareFamily(chosen, category))

    if (plan.categories.length > 0 && plan.planted.length < herringsWanted) {
      const candidates = plan.categories
        .flatMap(index.redHerrings)
        .filter((herring) => canJoin(categoryAddedBy(herring)))
        .filter((herring) => !plan.planted.some(({ word }) => word === herring.word))
      if (candidates.length === 0) return undefined
      const herring = random.pick(candidates)
      plan.categories.push(categoryAddedBy(herring))
      plan.planted.push(herring)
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

/** Deals a fair board that is proven to have one solution. The same seed gives the same board. */
export function generateBoard(index: BankIndex, request: BoardRequest, random: Random): Board {
  const { recipe, allows = (): boolean => true } = request
  for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
    const plan = planBoard(index, request, random)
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
  throw new Error(`These ${request.pool.size} categories give no fair puzzle for the recipe.`)
}
