import { onGameKey } from '@lexicade/engine-core/keys'
import { Button, IconButton } from '@lexicade/ui-kit/button'
import { Icon } from '@lexicade/ui-kit/icon'
import { checkIcon, hintIcon } from '@lexicade/ui-kit/icons'
import { Keyboard } from '@lexicade/ui-kit/keyboard'
import type { VNode } from 'preact'
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks'
import type { ListPlay } from '../../game.ts'
import { extraKeysFor } from '../../rules/list/extra-keys.ts'
import { MAX_HINTS } from '../../rules/list/list-rules.ts'
import { MAX_CHARACTERS } from '../../sim/line.ts'

/** When a dialog closes, Chrome hands the focus back without the caret, and keys then type nothing. */
function restoreCaret(input: HTMLInputElement): void {
  input.setSelectionRange(input.selectionStart, input.selectionEnd)
}

/**
 * The answer is a real text field, as only a field hears dead keys, AltGr and input methods, and it
 * lets a pupil mend one letter. The on-screen keys write at its caret.
 */
export function SpellingControls({ list }: { list: ListPlay }): VNode {
  const { assignment, rules, state, dispatch } = list
  const { material } = assignment.course
  const word = rules.wordOf(state.value)
  const extraKeys = useMemo(() => extraKeysFor(material, word), [material, word])
  const [isUpperCase, setUpperCase] = useState(false)
  const field = useRef<HTMLInputElement>(null)
  const focusField = (): void => field.current?.focus({ preventScroll: true })

  function write(input: HTMLInputElement): void {
    dispatch({ type: 'write', text: input.value })
    if (input.value !== state.peek().typed) input.value = state.peek().typed
  }

  function press(key: string): void {
    const input = field.current
    if (key === 'Enter' || !input) return dispatch({ type: 'check' })
    const [from, to] = [input.selectionStart ?? 0, input.selectionEnd ?? 0]
    if (key === 'Backspace') input.setRangeText('', Math.max(0, Math.min(from, to - 1)), to, 'end')
    else input.setRangeText(key === 'Space' ? ' ' : key, from, to, 'end')
    setUpperCase(false)
    write(input)
  }

  useLayoutEffect(focusField, [list])
  useLayoutEffect(
    () =>
      onGameKey(({ key }) => {
        if (key.length === 1 || key === 'Dead') focusField()
        return false
      }),
    [],
  )

  const check = (
    <>
      <Icon path={checkIcon} size={20} />
      Check
    </>
  )
  return (
    <>
      <div class="list-tray">
        <div class="list-answer">
          <input
            ref={field}
            aria-label="Your spelling"
            placeholder="Spell the word"
            lang={material.lang}
            inputmode="none"
            autocomplete="off"
            autocapitalize="off"
            autocorrect="off"
            spellcheck={false}
            maxLength={MAX_CHARACTERS}
            value={state.value.typed}
            data-focus-home
            onFocus={({ currentTarget }) => restoreCaret(currentTarget)}
            onInput={({ currentTarget }) => write(currentTarget)}
            onKeyDown={({ key, repeat, isComposing }) => {
              if (key === 'Enter' && !repeat && !isComposing) press(key)
            }}
          />
          <IconButton
            class="hint-button"
            label={state.value.hints === 0 ? 'Hint: the first letter' : 'Hint: the word'}
            icon={hintIcon}
            aria-disabled={state.value.hints === MAX_HINTS}
            onClick={() => dispatch({ type: 'hint' })}
          />
        </div>
        {extraKeys.length > 0 && (
          <div class="extra-keys" role="group" aria-label="Accents and marks">
            {extraKeys.map((key) => (
              <Button key={key} onClick={() => press(key)}>
                {key}
              </Button>
            ))}
          </div>
        )}
      </div>
      <Keyboard isUpperCase={isUpperCase} onCaseChange={setUpperCase} onKey={press} enter={check} />
    </>
  )
}
