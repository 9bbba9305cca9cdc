import { starTally } from '../announcements.ts'
import { LEVEL_INDEX } from '../content/level-index.ts'
import type { Mood } from '../content/story/characters.ts'
import type { Game, Round } from '../game.ts'
import { nextGhost } from '../play/guide.ts'
import { describeRules } from '../rules/describe-rules.ts'
import { canDropMore } from '../rules/given-letters.ts'
import { ratingOf } from '../rules/progress.ts'
import { rate, SHORTEST_WORD, TOP_RATING, winOf } from '../rules/rating.ts'
import { FAILURES_BEFORE_HINT, FAILURES_BEFORE_SOLUTION, inkLeft } from '../rules/round-state.ts'
import { dropsLoneLetters } from '../rules/step.ts'
import { inkUsed } from '../sim/drops.ts'
import { countLetters } from '../sim/line.ts'

export type Offer = 'ghost' | 'watch' | 'play' | 'edit' | 'rewatch' | 'dismiss' | 'unguide'

export interface Advice {
  mood: Mood
  text: string
  hint?: string
  offers: Offer[]
  /** On an upright screen: over the empty line, over an empty foot of the stage, or in room of its own. */
  position?: 'line' | 'foot' | 'below'
}

const say = (mood: Mood, text: string, ...offers: Offer[]): Advice => ({ mood, text, offers })

function at(position: Advice['position'], advice: Advice | undefined): Advice | undefined {
  return advice && { position, ...advice }
}

export function hasEarnedHint({ level, state, route }: Round): boolean {
  const hasHelp = level.hint !== '' || knowsSolution(route)
  return hasHelp && state.value.failures >= FAILURES_BEFORE_HINT
}

function knowsSolution(route: Round['route']): boolean {
  if (route.kind === 'shared') return route.solution.length > 0
  return route.kind === 'level' || route.kind === 'daily'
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

function afterWin({ route, level, state }: Round): Advice {
  if (route.kind !== 'editor') return say('love', 'Every star collected!')
  const used = inkUsed(state.value.drops)
  return used > level.par
    ? say('happy', `You beat it, with ${used} letters. To share it, par must allow them.`, 'edit')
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
    ? { mood: 'shy', text: `${tally} so far. Type on with ${ink} ink, or retry.`, ...help }
    : { mood: 'sad', text: `Not quite: ${tally}. You have ${ink} ink left.`, ...help }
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
  return say('happy', `${rating}Your turn?`, 'rewatch', 'play')
}

function followGhost({ ghost, state, countdown, hasMovingParts }: Round): Advice | undefined {
  const next = state.value.status === 'lost' ? undefined : nextGhost(ghost.value, state.value)
  if (!next) return undefined
  if (countdown?.value) return say('sly', `Wait for it: ${countdown.value}…`)
  const { text, offset } = next.line
  const sentences = [
    next.stroke && 'I have drawn the stroke.',
    state.value.drops.length > 0 && 'Good!',
    `Line up “${text}” with its ghost, ${offset} steps from the left.`,
    hasMovingParts && 'After Drop, I will wait for the right moment.',
  ]
  return say('sly', sentences.filter(Boolean).join(' '), 'watch', 'unguide')
}

/** What a player needs to know before a first try. */
function introduce({ route, level, state }: Round, { saves }: Game): Advice | undefined {
  const { line, status, failures } = state.value
  const progress = saves.progress.state.value
  const isNewcomer = progress.won.length === 0
  if (route.kind === 'level' && route.number === 1) {
    if (!isNewcomer || saves.options.state.value.dropsAsTyped) return undefined
    const lesson =
      line.text.length < level.par
        ? say('happy', 'Type HELLO. Its letters must touch every star.')
        : say('love', 'Lovely! Drag the word to aim, then press Drop.')
    return at('foot', lesson)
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
  if (round.route.kind === 'replay') return at('line', afterReplay(round, game))
  if (status === 'won') return at('line', afterWin(round))
  const advice = at('below', followGhost(round)) ?? at('line', afterMiss(round))
  if (advice || status === 'falling') return advice
  if (!wantsHint) return at('line', introduce(round, game))
  const hint = round.level.hint || 'Keep trying, and I will show you.'
  return at('below', say('sly', hint, ...helpAfter(failures, round).offers, 'dismiss'))
}
