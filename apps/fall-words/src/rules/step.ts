import { silently, type Outcome, type Step } from '@lexicade/engine-core/session'
import type { Level } from '../content/level.ts'
import { inkUsed } from '../sim/drops.ts'
import { countLetters, lineFits, type Line } from '../sim/line.ts'
import { eraseLast, lineAfter, moveLine, nudgeLetter } from './line-editing.ts'
import { startRound, inkLeft, type RoundState } from './round-state.ts'

/** What a player can do. */
export type Move =
  | { type: 'type'; char: string; dropsAtOnce?: boolean }
  | { type: 'move'; steps: number }
  | { type: 'select'; index: number | undefined }
  | { type: 'hang'; line: Line }
  | { type: 'erase' | 'drop' | 'retry' }

/** What the simulation has found. */
export type Report = { type: 'collect' | 'rest' | 'expire' | 'win' }

export type Action = (Move | Report) & { tick: number }

export type RuleEvent =
  | { type: 'typed'; char: string }
  | { type: 'refused'; reason: 'ink' | 'room' | 'empty' }
  | { type: 'dropped'; line: Line }
  | { type: 'erased' | 'moved' | 'selected' | 'restarted' | 'rested' | 'lost' | 'solved' }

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
  const drops = [...state.drops, { tick, line }]
  return {
    state: { ...state, status: 'falling', selected: undefined, drops, tick },
    events: [{ type: 'dropped', line }],
  }
}

function dropLine(state: RoundState, tick: number): Result {
  const { line } = state
  const written = write(state.written, `${line.text} `)
  const emptied = { text: '', offset: line.offset }
  return after(release(state, tick), (released) =>
    silently({ ...released, written, comeback: line, line: emptied }),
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

function erase(state: RoundState): Result {
  if (state.line.text === '') return silently(state)
  const line = eraseLast(state.line)
  return { state: { ...state, line, selected: undefined }, events: [{ type: 'erased' }] }
}

function select(state: RoundState, selected: number | undefined): Result {
  if (selected === state.selected) return silently(state)
  return { state: { ...state, selected }, events: [{ type: 'selected' }] }
}

export function createStep(
  level: Pick<Level, 'ink' | 'start'>,
): Step<RoundState, Action, RuleEvent> {
  function retry(state: RoundState): Result {
    const gaveUp = state.status === 'falling' || state.status === 'resting'
    const line = state.status === 'ready' ? state.line : state.comeback
    const failures = state.failures + Number(gaveUp)
    return { state: { ...startRound(level), line, failures }, events: [{ type: 'restarted' }] }
  }

  function type(state: RoundState, char: string, tick: number, dropsAtOnce = false): Result {
    const text = state.line.text + char
    const isDry = char !== ' ' && inkLeft(level, state) === 0
    if (isDry || !lineFits(text)) {
      return { state, events: [{ type: 'refused', reason: isDry ? 'ink' : 'room' }] }
    }
    const typed: Result = {
      state: { ...state, line: { ...state.line, text }, selected: undefined },
      events: [{ type: 'typed', char }],
    }
    return dropsAtOnce ? after(typed, (next) => dropAsTyped(next, tick)) : typed
  }

  function drop(state: RoundState, tick: number): Result {
    if (countLetters(state.line.text) > 0) return dropLine(state, tick)
    if (state.status === 'resting') return retry(state)
    if (state.status === 'falling')
      return silently({ ...state, written: write(state.written, ' ') })
    return { state, events: [{ type: 'refused', reason: 'empty' }] }
  }

  function lose(state: RoundState, tick: number): Result {
    const failures = state.failures + 1
    return { state: { ...state, status: 'lost', tick, failures }, events: [{ type: 'lost' }] }
  }

  function rest(state: RoundState, tick: number): Result {
    if (inkUsed(state.drops) >= level.ink) return lose(state, tick)
    return { state: { ...state, status: 'resting', tick }, events: [{ type: 'rested' }] }
  }

  function play(state: RoundState, action: Action): Result {
    const { tick } = action
    const isUnderWay = state.status !== 'ready'
    switch (action.type) {
      case 'type':
        return type(state, action.char, tick, action.dropsAtOnce)
      case 'erase':
        return erase(state)
      case 'move':
        return move(state, action.steps)
      case 'select':
        return select(state, action.index)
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
