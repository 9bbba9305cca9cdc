import { disposeAll } from '@lexicade/engine-core/listen'
import { IconButton } from '@lexicade/ui-kit/button'
import { Icon } from '@lexicade/ui-kit/icon'
import { checkIcon, closeIcon } from '@lexicade/ui-kit/icons'
import { useSignal } from '@preact/signals'
import type { VNode } from 'preact'
import { useEffect } from 'preact/hooks'
import type { Game } from '../game.ts'
import type { Verdict } from '../rules/verdict.ts'
import {
  offBoardMessage,
  FATAL_WORD,
  formatScore,
  LOOKING_UP,
  refusalMessage,
} from '../rules/wording.ts'
import { flameIcon } from './icons.ts'
import { remarkOn } from './remarks.ts'
import './bubble.css'

const REFUSAL_MS = 2200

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

/** Why the last word was turned down, for a moment. */
function useRefusal({ host, speller }: Pick<Game, 'host' | 'speller'>): string | undefined {
  const refusal = useSignal<string | undefined>(undefined)
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined
    function show(text: string | undefined): void {
      refusal.value = text
      clearTimeout(timer)
      if (text) timer = setTimeout(() => show(undefined), REFUSAL_MS)
    }
    return disposeAll(
      host.onEvent((event) =>
        show(event.type === 'refused' ? refusalMessage(event.word) : undefined),
      ),
      speller.onOffBoard((word) => show(offBoardMessage(word))),
      speller.onEdit(() => show(undefined)),
    )
  }, [])
  return refusal.value
}

/** The worm's speech bubble: the word being spelled and its worth, or else a remark. */
export function Bubble({
  host,
  speller,
  isLookingUp,
}: Pick<Game, 'host' | 'speller' | 'isLookingUp'>): VNode {
  const verdict = speller.verdict.value
  const refusal = useRefusal({ host, speller })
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
