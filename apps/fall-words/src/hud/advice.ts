import { countOf } from '@lexicade/engine-core/wording'
import { starTally } from '../announcements.ts'
import { LEVEL_INDEX } from '../content/level-index.ts'
import type { SolvedLevel } from '../content/level.ts'
import type { Mood } from '../content/story/characters.ts'
import type { Game, Round } from '../game.ts'
import { isSameLine, nextGhost } from '../play/guide.ts'
import { describeRules } from '../rules/describe-rules.ts'
import { canDropMore } from '../rules/given-letters.ts'
import { shownOffset } from '../rules/line-editing.ts'
import { ratingOf } from '../rules/progress.ts'
import { rate, SHORTEST_WORD, TOP_RATING, winOf } from '../rules/rating.ts'
import { FAILURES_BEFORE_HINT, FAILURES_BEFORE_SOLUTION, inkLeft } from '../rules/round-state.ts'
import { dropsLoneLetters } from '../rules/step.ts'
import { inkUsed, type Drop } from '../sim/drops.ts'
import { countLetters, type Line } from '../sim/line.ts'

export type Offer = 'ghost' | 'watch' | 'edit' | 'dismiss' | 'unguide'

export interface Advice {
  mood: Mood
  text: string
  hint?: string
  offers: Offer[]
}

const say = (mood: Mood, text: string, ...offers: Offer[]): Advice => ({ mood, text, offers })

/** The win that Show me hangs, if the game knows one. */
export function solutionOf({ route, level }: Round): readonly Drop[] | undefined {
  if (route.kind === 'shared') return route.solution[0] && route.solution
  const isShipped = route.kind === 'level' || route.kind === 'daily'
  return isShipped ? (level as SolvedLevel).solution : undefined
}

export function hasEarnedHint(round: Round): boolean {
  const { level, state, route } = round
  const hasHelp = route.kind !== 'replay' && (level.hint !== '' || solutionOf(round) !== undefined)
  return hasHelp && state.value.failures >= FAILURES_BEFORE_HINT
}

/** A daily has no replay, as its link would give the word away. */
const offerToWatch = ({ route }: Round): Offer[] => (route.kind === 'daily' ? [] : ['watch'])

/** The level's own hint comes first, and its solution only after more failures. */
function helpAfter(failures: number, round: Round): Pick<Advice, 'hint' | 'offers'> {
  const hint = failures >= FAILURES_BEFORE_HINT ? round.level.hint : undefined
  if (failures < FAILURES_BEFORE_SOLUTION || !solutionOf(round)) return { hint, offers: [] }
  return { hint, offers: round.ghost.value ? offerToWatch(round) : ['ghost'] }
}

function afterWin({ route, level, state }: Round): Advice {
  if (route.kind !== 'editor') return say('love', 'Every star collected!')
  const used = inkUsed(state.value.drops)
  return used > level.par
    ? say(
        'happy',
        `You beat it with ${used} letters. To share it, use ${level.par} or raise the par.`,
        'edit',
      )
    : say('love', 'You beat it! Now it can be shared.', 'edit')
}

function afterMiss(round: Round): Advice | undefined {
  const state = round.state.value
  const { status, line, failures, drops } = state
  if (status !== 'lost' && (status !== 'resting' || line.text !== '')) return undefined
  const tally = starTally(round.simulation.value)
  const ink = inkLeft(round.level, state)
  // A resting attempt counts as a failure only once it is given up.
  const help = helpAfter(failures + Number(status === 'resting'), round)
  if (status === 'lost') {
    const lack = canDropMore(round.level, drops) ? 'time' : 'ink'
    return { mood: 'sad', text: `Out of ${lack}, with ${tally}.`, ...help }
  }
  // Many levels need a second word, so a first that leaves ink for one may have been right.
  return ink >= SHORTEST_WORD
    ? { mood: 'shy', text: `${tally} so far. Drop another word, or retry.`, ...help }
    : { mood: 'sad', text: `Not quite: ${tally}. Retry, or use your last ink.`, ...help }
}

/** A replay holds only drops, so it cannot tell which words were dropped a letter at a time. */
function mayBeDroppedAsTyped({ level, state }: Round): boolean {
  const loneLetters = state.value.drops.filter(({ line }) => countLetters(line.text) === 1)
  return dropsLoneLetters(level) && loneLetters.length > 1
}

function afterReplay(round: Round, { dictionary }: Game): Advice | undefined {
  const state = round.state.value
  if (round.isPlayingOut()) return undefined
  const words = state.status === 'won' && !mayBeDroppedAsTyped(round) && dictionary.words.value
  const rating = words
    ? `That earns ${rate(winOf(round.level, state), words)} of ${TOP_RATING} stars. `
    : ''
  return say('happy', `${rating}Your turn?`)
}

/** The one thing that is still to do before `line` falls as its ghost does. */
function nextStep(line: Line, ghost: Line): string {
  if (line.text !== ghost.text) return `Type “${ghost.text}” over its ghost.`
  if (isSameLine(line, ghost)) return 'That’s it. Now press Drop.'
  const steps = shownOffset(ghost) - shownOffset(line)
  if (steps === 0) return 'Move each letter onto its ghost.'
  return `Move it ${countOf(Math.abs(steps), 'step')} ${steps < 0 ? 'left' : 'right'}, onto its ghost.`
}

function followGhost(round: Round): Advice | undefined {
  const { ghost, state, countdown, hasMovingParts } = round
  const { status, line, drops } = state.value
  const next = status === 'lost' ? undefined : nextGhost(ghost.value, state.value)
  if (!next) return undefined
  if (countdown?.value) return say('sly', `Wait for it: ${countdown.value}…`)
  const isLinedUp = isSameLine(line, next.line)
  const sentences = [
    !isLinedUp && next.stroke && 'I have drawn the stroke.',
    !isLinedUp && drops.length > 0 && 'Good!',
    nextStep(line, next.line),
    isLinedUp && hasMovingParts && 'I will wait for the right moment.',
  ]
  return say('sly', sentences.filter(Boolean).join(' '), ...offerToWatch(round), 'unguide')
}

/** What a player needs to know before a first try. */
function introduce({ route, level, state }: Round, { saves }: Game): Advice | undefined {
  const { line, status, failures } = state.value
  const progress = saves.progress.state.value
  const isNewcomer = progress.won.length === 0
  if (route.kind === 'level' && route.number === 1) {
    if (!isNewcomer || saves.options.state.value.dropsAsTyped) return undefined
    return line.text.length < level.par
      ? say('happy', 'Type HELLO. Its letters must touch every star.')
      : say('love', 'Lovely! Drag the word to aim, then press Drop.')
  }
  if (status !== 'ready' || failures > 0 || line.text !== '') return undefined
  if (route.kind === 'daily')
    return say(
      'happy',
      'Make one word from the rack, and drag it to aim. Each star takes only its own letter.',
    )
  const entry = route.kind === 'level' ? LEVEL_INDEX[route.number - 1] : undefined
  const opensChapter = entry?.place === 0 && entry.chapter !== 'extras'
  const teaches = (opensChapter || 'teaches' in level) && ratingOf(progress, level.id) === 0
  // The tray shows a rule for the present word only.
  const words = route.kind === 'shared' || level.words?.[1] ? level.words : undefined
  const sentences = [
    isNewcomer &&
      route.kind !== 'editor' &&
      'Type a word, drag it to aim, and Drop. Its letters must touch every star.',
    teaches && level.hint,
    ...describeRules({ words, wholeWords: teaches && entry?.chapter === 'racks' }, String),
  ].filter(Boolean)
  return sentences.length > 0 ? say('happy', sentences.join(' ')) : undefined
}

/** What the coach has to say just now, if anything. It keeps quiet while letters fall. */
export function adviceFor(game: Game, wantsHint: boolean): Advice | undefined {
  const round = game.round.value
  const { status, failures } = round.state.value
  const resumed = round.resumed.value
  if (resumed !== undefined) return say('shy', `Picking up where you left off: ${resumed}%`)
  if (round.simulation.value.isOverloaded)
    return say('sad', 'This level cannot be played: too many of its moving pieces overlap.')
  if (round.route.kind === 'replay') return afterReplay(round, game)
  if (status === 'won') return afterWin(round)
  const advice = followGhost(round) ?? afterMiss(round)
  if (advice || status === 'falling') return advice
  if (!wantsHint) return introduce(round, game)
  const { offers } = helpAfter(failures, round)
  const withoutHint = offers.length > 0 ? 'Shall I show you?' : 'Keep trying, and I will show you.'
  return say('sly', round.level.hint || withoutHint, ...offers, 'dismiss')
}
