import { spell } from '../rules/board.ts'
import { explainTwist, twistOf } from '../rules/daily/twists.ts'
import { rowsToSpare } from '../rules/fire.ts'
import { DAILY_MOVES, type RoundState } from '../rules/round-state.ts'
import { GOLD_LENGTH } from '../rules/scoring.ts'
import { hasNewTiles } from '../rules/turn.ts'
import { formatScore, LAST_CHANCE, RARE_RESCUE } from '../rules/wording.ts'

const PRAISE = ['Tasty! More, please.', 'Nom nom nom.', 'A light snack.', 'Crunchy!', 'Moreish.']
const HIGH_PRAISE = ['Delicious! Have some gold.', 'What a mouthful!', 'Exquisite!', 'A feast!']
const GOLD_TIP = 'Five letters or more earn gold.'
const GOLD_TIP_MOVE = 2
/** A daily with a twist is seldom free of fire, so the worm mentions only one that is this low. */
const PRESSING_ROWS = 3

export interface Remark {
  text: string
  isAlarm?: boolean
}

function greet({ rival, start }: RoundState): string {
  if (rival) return `Can you beat ${formatScore(rival)} from this start?`
  if (start.mode === 'daily') return `${DAILY_MOVES} moves. Make them count!`
  return 'Feed me! Drag, tap or type a word.'
}

function praise({ played, moves }: RoundState): string {
  const isLong = (played.at(-1)?.[0].length ?? 0) >= GOLD_LENGTH
  if (!isLong && moves === GOLD_TIP_MOVE) return GOLD_TIP
  const lines = isLong ? HIGH_PRAISE : PRAISE
  return lines[(moves - 1) % lines.length] ?? ''
}

/** What the worm says while no word is being spelled. */
export function remarkOn(state: RoundState): Remark {
  const spare = rowsToSpare(state.board)
  if (state.ending === 'burned') return { text: 'My books! My beautiful books!' }
  if (state.ending) return { text: 'I couldn’t eat another letter.' }
  if (state.hint?.length === 1) return { text: `${RARE_RESCUE} Start on blue.`, isAlarm: true }
  if (state.hint)
    return { text: `Psst! Try ${spell(state.board, state.hint)}.`, isAlarm: spare === 1 }
  if (spare === 1) return { text: LAST_CHANCE, isAlarm: true }
  const twist = twistOf(state.start)
  if (twist && spare > PRESSING_ROWS) return { text: explainTwist(twist) }
  if (spare < Infinity) return { text: 'Fire! Use it in a word to put it out.' }
  if (state.moves > 0 && !hasNewTiles(state)) return { text: 'Fresh letters! What can you see?' }
  return { text: state.played.length === 0 ? greet(state) : praise(state) }
}
