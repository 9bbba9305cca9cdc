import { starTally } from '../announcements.ts'
import type { Mood } from '../content/story/characters.ts'
import type { Round } from '../game.ts'
import { FAILURES_BEFORE_HINT, FAILURES_BEFORE_SOLUTION, inkLeft } from '../rules/round-state.ts'

export type Offer = 'ghost' | 'watch' | 'play' | 'edit' | 'rewatch' | 'dismiss'

export interface Advice {
  mood: Mood
  text: string
  hint?: string
  offers: Offer[]
  /** On an upright screen: over the empty line, over an empty foot of the stage, or in room of its own. */
  position?: 'line' | 'foot' | 'below'
}

export interface Situation {
  isNewcomer: boolean
  wantsHint: boolean
  dropsAsTyped: boolean
}

export function hasEarnedHint({ level, state, route }: Round): boolean {
  const hasHelp = level.hint !== '' || knowsSolution(route)
  return hasHelp && state.value.failures >= FAILURES_BEFORE_HINT
}

function knowsSolution(route: Round['route']): boolean {
  return route.kind === 'level' || (route.kind === 'shared' && route.solution.length > 0)
}

/** The level's own hint comes first, and its solution only after more failures. */
function helpAfter(
  failures: number,
  { level, route, ghost }: Round,
): Pick<Advice, 'hint' | 'offers'> {
  const mayPeek = failures >= FAILURES_BEFORE_SOLUTION && knowsSolution(route)
  return {
    hint: failures >= FAILURES_BEFORE_HINT ? level.hint : undefined,
    offers: mayPeek ? [ghost.value ? 'watch' : 'ghost'] : [],
  }
}

function afterEnding(round: Round): Advice | undefined {
  const state = round.state.value
  const { status, line, failures } = state
  if (status === 'won') {
    return round.route.kind === 'editor'
      ? { mood: 'love', text: 'You beat it! Now it can be shared.', offers: ['edit'] }
      : { mood: 'love', text: 'Every star collected!', offers: [] }
  }
  if (status !== 'lost' && (status !== 'resting' || line.text !== '')) return undefined
  const tally = starTally(round.simulation.value)
  const ink = inkLeft(round.level, state)
  // A resting attempt counts as a failure only once it is given up.
  const { hint, offers } = helpAfter(failures + Number(status === 'resting'), round)
  const text =
    status === 'lost'
      ? `Out of ${ink > 0 ? 'time' : 'ink'}, with ${tally}.`
      : `Not quite: ${tally}. You have ${ink} ink left.`
  return { mood: 'sad', text, hint, offers }
}

function hintOnRequest(round: Round): Advice {
  const { drops, failures } = round.state.value
  const offers: Offer[] = [...helpAfter(failures, round).offers, 'dismiss']
  const next = round.ghost.value?.[drops.length]?.line
  if (!next)
    return { mood: 'sly', text: round.level.hint || 'Keep trying, and I will show you.', offers }
  const text = `Line up “${next.text}” with its ghost, ${next.offset} steps from the left.`
  return { mood: 'sly', text, offers }
}

/** What the coach has to say just now, if anything. It keeps quiet while letters fall. */
export function adviceFor(
  round: Round,
  { isNewcomer, wantsHint, dropsAsTyped }: Situation,
): Advice | undefined {
  const { route } = round
  const { status, line } = round.state.value
  if (route.kind === 'replay') {
    if (status === 'ready' || status === 'falling') return undefined
    return { mood: 'happy', text: 'Your turn?', offers: ['rewatch', 'play'], position: 'line' }
  }
  const ending = afterEnding(round)
  if (ending) return { ...ending, position: 'line' }
  if (status === 'falling') return undefined
  if (wantsHint) return { ...hintOnRequest(round), position: 'below' }
  if (!isNewcomer || route.kind !== 'level' || route.number > 1 || dropsAsTyped) return undefined
  return line.text.length < round.level.par
    ? {
        mood: 'happy',
        text: 'Type HELLO. Its letters must touch every star.',
        offers: [],
        position: 'foot',
      }
    : {
        mood: 'love',
        text: 'Lovely! Drag the word to aim, then press Drop.',
        offers: [],
        position: 'foot',
      }
}
