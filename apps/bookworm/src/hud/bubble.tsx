import { IconButton } from '@lexicade/ui-kit/button'
import { Icon } from '@lexicade/ui-kit/icon'
import { checkIcon, closeIcon } from '@lexicade/ui-kit/icons'
import type { VNode } from 'preact'
import type { Game } from '../game.ts'
import type { RoundState } from '../rules/round-state.ts'
import type { Verdict } from '../rules/verdict.ts'
import { FATAL_WORD, formatScore, LOOKING_UP } from '../rules/wording.ts'
import { flameIcon } from './icons.ts'
import type { Remark } from './remarks.ts'
import { useNotice } from './use-notice.ts'
import './bubble.css'

const NOTES = {
  empty: '',
  attempt: 'A rare word? Try it.',
  short: 'Keep going...',
  unknown: 'Not a word',
  'off-board': 'Not on the board',
}

function Note({ verdict, isWaiting }: { verdict: Verdict; isWaiting: boolean }): VNode {
  if (isWaiting) return <p class="bubble-note bubble-waiting">{LOOKING_UP}</p>
  if (verdict.status !== 'valid') {
    return (
      <p class="bubble-note">
        {verdict.status !== 'short' && verdict.status !== 'attempt' && <Icon path={closeIcon} />}
        {NOTES[verdict.status]}
      </p>
    )
  }
  const points = `+${formatScore(verdict.points)}`
  if (verdict.isFatal)
    return (
      <p class="bubble-warning">
        {points}, {FATAL_WORD}
      </p>
    )
  return (
    <p class="bubble-note">
      <span>
        {points}
        {verdict.multiplier > 1 && <small> (×{verdict.multiplier})</small>}
      </span>
    </p>
  )
}

interface BubbleProps {
  game: Game
  remarkOn(state: RoundState): Remark
  /** The rule of the tile in a cell that cannot be chosen. */
  ruleOf?(cell: number): string | undefined
}

/** The worm's speech bubble: the word being spelled and its worth, or else a remark. */
export function Bubble({ game, remarkOn, ruleOf }: BubbleProps): VNode {
  const { host, speller, isLookingUp } = game
  const verdict = speller.verdict.value
  const refusal = useNotice(game, ruleOf)
  const isWaiting = isLookingUp.value

  if (verdict.status === 'empty') {
    const notice = isWaiting ? LOOKING_UP : refusal
    const { text, isAlarm } = notice ? { text: notice, isAlarm: false } : remarkOn(host.state.value)
    return (
      <section class={`bubble ${isAlarm ? 'bubble-alarm' : ''}`} aria-label="Current word">
        <p
          class={`bubble-remark ${refusal ? 'bubble-refusal' : ''}`}
          key={text}
          style={{ '--letters': text.length }}
        >
          {isAlarm && <Icon path={flameIcon} />}
          <span>{text}</span>
        </p>
      </section>
    )
  }

  const isFatal = verdict.status === 'valid' && verdict.isFatal
  return (
    <section
      class={`bubble bubble-${isFatal ? 'alarm' : verdict.status}`}
      aria-label="Current word"
    >
      <div class="bubble-spelling">
        <p class="bubble-word" style={{ '--letters': verdict.word.length }}>
          {verdict.word}
        </p>
        <Note verdict={verdict} isWaiting={isWaiting} />
      </div>
      {(verdict.status === 'valid' || (verdict.status === 'attempt' && !isWaiting)) && (
        <IconButton
          label={`Play ${verdict.word}`}
          icon={isFatal ? flameIcon : checkIcon}
          onClick={speller.submit}
        />
      )}
    </section>
  )
}
