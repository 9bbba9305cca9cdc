import { silently, type Outcome, type Step } from '@lexicade/engine-core/session'
import type { Level } from '../content/level.ts'
import { countLetters, lineFits, type Line } from '../sim/line.ts'
import { lengthOf, MAX_STROKE_POINTS, type Stroke } from '../sim/stroke.ts'
import { ruleFor } from '../sim/word-rules.ts'
import { canDropMore, lengthAfterErasing, typeInto } from './given-letters.ts'
import type { Givens, Refusal } from './given-letters.ts'
import { shorten, lineAfter, moveLine, nudgeLetter } from './line-editing.ts'
import { startRound, inkLeft, type RoundState } from './round-state.ts'

/** What a player can do. */
export type Move =
  | { type: 'type'; char: string; dropsAtOnce?: boolean }
  | { type: 'move'; steps: number }
  | { type: 'select'; index: number | undefined }
  | { type: 'hang'; line: Line }
  | { type: 'draw'; stroke: Stroke }
  | { type: 'erase' | 'drop' | 'retry' }

/** What the simulation has found. */
export type Report = { type: 'collect' | 'rest' | 'expire' | 'win' }

export type Action = (Move | Report) & { tick: number }

export type RuleEvent =
  | { type: 'typed'; char: string }
  | { type: 'refused'; reason: Refusal }
  | { type: 'dropped'; line: Line; stroke?: Stroke }
  | { type: 'erased' | 'drawn' | 'moved' | 'selected' | 'restarted' | 'rested' | 'lost' | 'solved' }

type Result = Outcome<RoundState, RuleEvent>

function after(first: Result, next: (state: RoundState) => Result): Result {
  const second = next(first.state)
  return { state: second.state, events: [...first.events, ...second.events] }
}

function write(written: string, text: string): string {
  return `${written}${text}`.replace(/ +/g, ' ')
}

function release(state: RoundState, tick: number): Result {
  const { line } = state
  if (countLetters(line.text) === 0) return silently(state)
  const { stroke = [] } = state
  const drawn = state.drops.length === 0 && stroke.length > 1 && { stroke }
  const drops = [...state.drops, { tick, line, ...drawn }]
  return {
    state: { ...state, status: 'falling', selected: undefined, drops, tick },
    events: [{ type: 'dropped', line, ...drawn }],
  }
}

/** Where each line has a rule of its own, only the first line can come back. */
function dropLine(state: RoundState, tick: number, hasWordRules: boolean): Result {
  const { line } = state
  const comeback = hasWordRules && state.drops.length > 0 ? state.comeback : line
  const written = write(state.written, `${line.text} `)
  const emptied = { text: '', offset: line.offset }
  return after(release(state, tick), (released) =>
    silently({ ...released, written, comeback, line: emptied }),
  )
}

/** The word goes on from one letter to the next, and a retry returns to where it began. */
function dropAsTyped(state: RoundState, tick: number): Result {
  const { line } = state
  const written = write(state.written, line.text)
  const comeback = state.drops.length === 0 ? { text: '', offset: line.offset } : state.comeback
  return after(release(state, tick), (released) =>
    silently({ ...released, written, comeback, line: lineAfter(line) }),
  )
}

function move(state: RoundState, steps: number): Result {
  const { selected } = state
  const line =
    selected === undefined ? moveLine(state.line, steps) : nudgeLetter(state.line, selected, steps)
  if (line === state.line) return silently(state)
  return { state: { ...state, line }, events: [{ type: 'moved' }] }
}

function erase(level: Givens, state: RoundState): Result {
  if (state.line.text === '') return silently(state)
  const line = shorten(state.line, lengthAfterErasing(level, state.drops, state.line.text))
  return { state: { ...state, line, selected: undefined }, events: [{ type: 'erased' }] }
}

function select(state: RoundState, selected: number | undefined): Result {
  if (selected === state.selected) return silently(state)
  return { state: { ...state, selected }, events: [{ type: 'selected' }] }
}

/** The stroke is part of the stage, so it can change only before the first drop. */
function draw({ pen }: Givens, state: RoundState, stroke: Stroke): Result {
  const fits = pen && stroke.length <= MAX_STROKE_POINTS && lengthOf(stroke) <= pen.length
  if (!fits || state.status !== 'ready') return silently(state)
  return { state: { ...state, stroke }, events: [{ type: 'drawn' }] }
}

const refuse = (state: RoundState, reason: Refusal): Result => ({
  state,
  events: [{ type: 'refused', reason }],
})

/** Whether "Drop letters as typed" applies. */
export function dropsLoneLetters(level: Pick<Level, 'words' | 'wholeWords'>): boolean {
  return !level.wholeWords && !level.words
}

export function createStep(
  level: Givens & Pick<Level, 'start' | 'wholeWords'>,
): Step<RoundState, Action, RuleEvent> {
  function retry(state: RoundState): Result {
    const gaveUp = state.status === 'falling' || state.status === 'resting'
    const line = state.status === 'ready' ? state.line : state.comeback
    const failures = state.failures + Number(gaveUp)
    const drawn = state.stroke && { stroke: state.stroke }
    return {
      state: { ...startRound(level), line, failures, ...drawn },
      events: [{ type: 'restarted' }],
    }
  }

  function type(state: RoundState, char: string, tick: number, dropsAtOnce = false): Result {
    const outcome = typeInto(level, state.drops, state.line.text, char)
    if ('refusal' in outcome) return refuse(state, outcome.refusal)
    const { text } = outcome
    if (text === state.line.text) return silently(state)
    const added = countLetters(text) - countLetters(state.line.text)
    if (added > inkLeft(level, state)) return refuse(state, 'ink')
    if (!lineFits(text)) return refuse(state, 'room')
    const typed: Result = {
      state: { ...state, line: { ...state.line, text }, selected: undefined },
      events: [{ type: 'typed', char }],
    }
    return dropsAtOnce && dropsLoneLetters(level)
      ? after(typed, (next) => dropAsTyped(next, tick))
      : typed
  }

  function drop(state: RoundState, tick: number): Result {
    const { text } = state.line
    const { pattern = '' } = ruleFor(level, state.drops.length)
    if (text !== '' && text.length < pattern.length) return refuse(state, 'short')
    if (countLetters(text) > 0) return dropLine(state, tick, level.words !== undefined)
    if (state.status === 'resting') return retry(state)
    if (state.status === 'falling')
      return silently({ ...state, written: write(state.written, ' ') })
    return refuse(state, 'empty')
  }

  function lose(state: RoundState, tick: number): Result {
    const failures = state.failures + 1
    return { state: { ...state, status: 'lost', tick, failures }, events: [{ type: 'lost' }] }
  }

  function rest(state: RoundState, tick: number): Result {
    if (!canDropMore(level, state.drops)) return lose(state, tick)
    return { state: { ...state, status: 'resting', tick }, events: [{ type: 'rested' }] }
  }

  function play(state: RoundState, action: Action): Result {
    const { tick } = action
    const isUnderWay = state.status !== 'ready'
    switch (action.type) {
      case 'type':
        return type(state, action.char, tick, action.dropsAtOnce)
      case 'erase':
        return erase(level, state)
      case 'move':
        return move(state, action.steps)
      case 'select':
        return select(state, ruleFor(level, state.drops.length).welded ? undefined : action.index)
      case 'draw':
        return draw(level, state, action.stroke)
      case 'hang':
        return silently({ ...state, line: action.line, selected: undefined })
      case 'drop':
        return drop(state, tick)
      case 'retry':
        return retry(state)
      case 'collect':
        return silently(isUnderWay ? { ...state, tick } : state)
      case 'rest':
        return state.status === 'falling' ? rest(state, tick) : silently(state)
      case 'expire':
        return isUnderWay ? lose(state, tick) : silently(state)
      case 'win':
        if (!isUnderWay) return silently(state)
        return { state: { ...state, status: 'won', tick }, events: [{ type: 'solved' }] }
    }
  }

  /** After a loss, editing starts the next attempt by itself: a letter begins a new line. */
  function playAfterLoss(state: RoundState, action: Action): Result {
    switch (action.type) {
      case 'drop':
      case 'retry':
        return retry(state)
      case 'draw':
      case 'erase':
      case 'move':
        return after(retry(state), (next) => play(next, action))
      case 'type':
        return after(retry(state), (next) =>
          play({ ...next, line: { text: '', offset: next.line.offset } }, action),
        )
      default:
        return silently(state)
    }
  }

  return (state, action) => {
    if (state.status === 'won') return action.type === 'retry' ? retry(state) : silently(state)
    return state.status === 'lost' ? playAfterLoss(state, action) : play(state, action)
  }
}
