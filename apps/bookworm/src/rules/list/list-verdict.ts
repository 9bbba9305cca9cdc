import type { Selection } from '../selection.ts'
import { judge, type Verdict } from '../verdict.ts'
import { snackPoints } from './list-scoring.ts'
import { askedIn, type ListRound } from './list-state.ts'
import type { ListSetup } from './list-turn.ts'

/**
 * Any word that could be the answer is an `attempt`, right or wrong, so that the line's colour
 * cannot be used to find it. Any other is judged as usual.
 */
export function judgeInList(
  { dictionary, terms }: ListSetup,
  state: ListRound,
  selection: Selection,
): Verdict {
  const usual = judge(dictionary, state, selection)
  const asked = askedIn(state)
  if (asked === undefined || usual.status === 'empty') return usual
  const { word } = usual
  const { letters, tiles } = terms.of(asked)
  const relation = terms.relate(asked, word)
  const isUnfinished = relation !== 'answer' && letters.startsWith(word)
  const fillsBlanks = word.length === letters.length || selection.path.length === tiles.length
  const isTerm = relation !== 'unrelated' && relation !== 'misspelling'
  if (fillsBlanks || isTerm) return { status: 'attempt', word, isUnfinished }
  if (usual.status === 'valid')
    return { ...usual, points: snackPoints(state.board, selection.path), isUnfinished }
  const isShort = word.length < letters.length
  if (relation === 'misspelling' && !isUnfinished) return { status: 'attempt', word }
  return { status: isShort ? 'short' : 'unknown', word, isUnfinished }
}
