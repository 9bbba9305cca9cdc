import type { ComponentChildren, VNode } from 'preact'
import { groupColour } from '../view/palette.ts'

/** Past this many characters, a hint is set smaller. */
const LONG_ADVICE = 56
/** The characters that each button beside it takes away. */
const BUTTON_CHARACTERS = 14

interface AdviceProps {
  lines: readonly string[]
  /** It takes the place of the lines. */
  verdict: string | undefined
  /** The group whose colour the lines take. */
  hinted: number | undefined
  buttonCount?: number
  children: ComponentChildren
}

/** The panel below the board, in a puzzle and in a list. */
export function Advice({ lines, verdict, hinted, buttonCount = 0, children }: AdviceProps): VNode {
  const shown = verdict ? [verdict] : lines
  const text = shown.join(' ')
  const isLong = text.length + buttonCount * BUTTON_CHARACTERS > LONG_ADVICE
  return (
    <div
      class={verdict || hinted !== undefined ? 'coach coach-news' : 'coach'}
      style={{ '--news': verdict || hinted === undefined ? 'var(--accent)' : groupColour(hinted) }}
    >
      <p key={text} class={`advice ${isLong ? 'advice-long' : ''}`}>
        {shown.map((line) => (
          <span key={line} dir="auto">
            {line}
          </span>
        ))}
      </p>
      {children}
    </div>
  )
}
