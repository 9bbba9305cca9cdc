import { starTally } from '../announcements.ts'
import type { Showing } from '../play/game.ts'
import { FAILURES_BEFORE_HINT, FAILURES_BEFORE_SOLUTION, inkLeft } from '../rules/attempt.ts'
import type { Mood } from '../story/characters.ts'

export type Offer = 'ghost' | 'watch' | 'play' | 'edit' | 'rewatch' | 'dismiss'

export interface Advice {
  mood: Mood
  text: string
  hint?: string
  offers: Offer[]
  /** On an upright screen: over the empty line, over an empty foot of the stage, or in room of its own. */
  place?: 'line' | 'foot' | 'below'
}

export interface Circumstances {
  isNewcomer: boolean
  wantsHint: boolean
  dropsAsTyped: boolean
}

export function hasEarnedHint({ level, attempt, occasion }: Showing): boolean {
  const hasHelp = level.hint !== '' || knowsSolution(occasion)
  return hasHelp && attempt.value.failures >= FAILURES_BEFORE_HINT
}

function knowsSolution(occasion: Showing['occasion']): boolean {
  return (
    occasion.kind === 'story' || (occasion.kind === 'shared' && occasion.solution !== undefined)
  )
}

/** The level's own hint comes first, and its solution only after more failures. */
function helpAfter(
  failures: number,
  { level, occasion, ghost }: Showing,
): Pick<Advice, 'hint' | 'offers'> {
  const mayPeek = failures >= FAILURES_BEFORE_SOLUTION && knowsSolution(occasion)
  return {
    hint: failures >= FAILURES_BEFORE_HINT ? level.hint : undefined,
    offers: mayPeek ? [ghost.value ? 'watch' : 'ghost'] : [],
  }
}

function afterEnding(round: Showing): Advice | undefined {
  const attempt = round.attempt.value
  const { status, line, failures } = attempt
  if (status === 'won') {
    return round.occasion.kind === 'trial'
      ? { mood: 'love', text: 'You beat it! Now it can be shared.', offers: ['edit'] }
      : { mood: 'love', text: 'Every star collected!', offers: [] }
  }
  if (status !== 'lost' && (status !== 'resting' || line.text !== '')) return undefined
  const tally = starTally(round.simulation.value)
  const ink = inkLeft(round.level, attempt)
  // A resting attempt counts as a failure only once it is given up.
  const { hint, offers } = helpAfter(failures + Number(status === 'resting'), round)
  const text =
    status === 'lost'
      ? `Out of ${ink > 0 ? 'time' : 'ink'}, with ${tally}.`
      : `Not quite: ${tally}. You have ${ink} ink left.`
  return { mood: 'sad', text, hint, offers }
}

function hintOnRequest(round: Showing): Advice {
  const { drops, failures } = round.attempt.value
  const offers: Offer[] = [...helpAfter(failures, round).offers, 'dismiss']
  const next = round.ghost.value?.[drops.length]?.line
  if (!next)
    return { mood: 'sly', text: round.level.hint || 'Keep trying, and I will show you.', offers }
  const text = `Line up “${next.text}” with its ghost, ${next.offset} steps from the left.`
  return { mood: 'sly', text, offers }
}

/** What the coach has to say just now, if anything. It keeps quiet while letters fall. */
export function adviceFor(
  round: Showing,
  { isNewcomer, wantsHint, dropsAsTyped }: Circumstances,
): Advice | undefined {
  const { occasion } = round
  const { status, line } = round.attempt.value
  if (occasion.kind === 'replay') {
    if (status === 'ready' || status === 'falling') return undefined
    return { mood: 'happy', text: 'Your turn?', offers: ['rewatch', 'play'], place: 'line' }
  }
  const ending = afterEnding(round)
  if (ending) return { ...ending, place: 'line' }
  if (status === 'falling') return undefined
  if (wantsHint) return { ...hintOnRequest(round), place: 'below' }
  if (!isNewcomer || occasion.kind !== 'story' || occasion.index > 0 || dropsAsTyped)
    return undefined
  return line.text.length < round.level.par
    ? {
        mood: 'happy',
        text: 'Type HELLO. Its letters must touch every star.',
        offers: [],
        place: 'foot',
      }
    : {
        mood: 'love',
        text: 'Lovely! Drag the word to aim, then press Drop.',
        offers: [],
        place: 'foot',
      }
}
