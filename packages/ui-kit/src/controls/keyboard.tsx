import { onGameKey, typedLetter } from '@lexicade/engine-core/keys'
import type { Press } from '@lexicade/engine-core/press'
import type { ComponentChildren, VNode } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import { focusHome } from '../shell/focus.ts'
import { Icon } from './icon.tsx'
import { backspaceIcon, shiftIcon } from './icons.ts'
import { usePress } from './use-press.ts'
import './keyboard.css'

/** Each row in two halves, which part when the window is wider than it is tall. */
const ROWS = [
  [[...'QWERT'], [...'YUIOP']],
  [[...'ASDFG'], [...'HJKL']],
  [
    ['Shift', ...'ZXCV'],
    [...'BNM', 'Backspace'],
  ],
  [['Space'], ['Enter']],
]
const NAMED_KEYS: Record<string, string> = { ' ': 'Space', Backspace: 'Backspace', Enter: 'Enter' }
const LABELS: Record<string, string> = { Shift: 'Capital letters', Backspace: 'Backspace' }
const BUZZ_MS = 10
const FLASH_MS = 220

export interface KeyboardProps {
  isUpperCase: boolean
  /** The case key is sticky. It also follows the case of letters typed on a real keyboard. */
  onCaseChange(isUpperCase: boolean): void
  /** Hears a letter, `Space`, `Backspace` or `Enter`, from the screen or from a real keyboard. */
  onKey(key: string): void
  /** What the Enter key says. */
  enter: ComponentChildren
}

function buzz(): void {
  const vibrate = (): void => void navigator.vibrate?.(BUZZ_MS)
  // Browsers refuse to vibrate until the first touch has ended.
  if (navigator.userActivation?.hasBeenActive ?? true) vibrate()
  else addEventListener('pointerup', vibrate, { once: true })
}

function flash(keyboard: HTMLElement | null, key: string): void {
  const cap = keyboard?.querySelector(`[data-key="${key}" i] > span`)
  if (!cap) return
  const backgroundColor = getComputedStyle(cap).getPropertyValue('--key-flash')
  const transform = document.documentElement.dataset.motion === 'reduced' ? 'none' : 'scale(0.84)'
  cap.animate([{ backgroundColor, transform, offset: 0 }], {
    duration: FLASH_MS,
    easing: 'ease-in',
  })
}

/** A QWERTY keyboard that never calls up the device's own. Set `--keyboard-gap` for landscape. */
export function Keyboard(props: KeyboardProps): VNode {
  const element = usePress<HTMLDivElement>({ down: pressTarget, click: pressTarget })
  const latest = useRef(props)
  latest.current = props

  function press(key: string): void {
    const { isUpperCase, onCaseChange, onKey } = latest.current
    flash(element.current, key)
    buzz()
    if (key === 'Shift') onCaseChange(!isUpperCase)
    else onKey(key)
  }

  function pressTarget({ target }: Event): Press | undefined {
    const key = (target as Element).closest<HTMLElement>('[data-key]')?.dataset.key
    if (key === undefined) return undefined
    press(key)
    return {}
  }

  function followRealKey(event: KeyboardEvent): boolean {
    const letter = typedLetter(event)
    const key = letter ?? NAMED_KEYS[event.key]
    if (key === undefined) return false
    if (key === 'Enter' && event.repeat) return true
    if (letter) latest.current.onCaseChange(letter === letter.toUpperCase())
    // A button that kept the focus would take the coming Enter for itself.
    if (document.activeElement?.matches('button, a')) focusHome()
    press(key)
    return true
  }
  useLayoutEffect(() => onGameKey(followRealKey), [])

  function faceOf(key: string): ComponentChildren {
    if (key === 'Shift') return <Icon path={shiftIcon} filled={props.isUpperCase} />
    if (key === 'Backspace') return <Icon path={backspaceIcon} />
    return key === 'Enter' ? props.enter : key
  }

  function keyButton(name: string): VNode {
    const key = name.length === 1 && !props.isUpperCase ? name.toLowerCase() : name
    return (
      <button
        key={name}
        type="button"
        tabindex={-1}
        data-key={key}
        aria-label={LABELS[key]}
        aria-pressed={key === 'Shift' ? props.isUpperCase : undefined}
      >
        <span>{faceOf(key)}</span>
      </button>
    )
  }

  return (
    <div ref={element} class="lx-keyboard" role="group" aria-label="Keyboard">
      {ROWS.map((halves) => (
        <div class="lx-key-row">
          {halves.map((keys) => (
            <div class="lx-key-half">{keys.map(keyButton)}</div>
          ))}
        </div>
      ))}
    </div>
  )
}
