import type { Store } from '@lexicade/engine-core/store'
import { bindField, Toggle } from '@lexicade/ui-kit/fields'
import type { VNode } from 'preact'
import type { Options } from '../rules/step.ts'

export function OptionFields({ options }: { options: Store<Options> }): VNode {
  return (
    <>
      <Toggle
        label="Submit button"
        note="Check four words when you say so"
        {...bindField(options, 'needsSubmit')}
      />
      <Toggle
        label="Four-mistake limit"
        note="The fourth one ends the puzzle"
        {...bindField(options, 'limitsMistakes')}
      />
      <Toggle
        label="Keep a wrong guess"
        note="Its words stay selected"
        {...bindField(options, 'keepsWrongGuess')}
        value={options.state.value.keepsWrongGuess ?? false}
      />
    </>
  )
}
