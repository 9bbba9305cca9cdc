import type { Store } from '@lexicade/engine-core/store'
import { Toggle } from '@lexicade/ui-kit/fields'
import type { VNode } from 'preact'
import type { Options } from '../rules/step.ts'

export function OptionFields({ options }: { options: Store<Options> }): VNode {
  const { needsSubmit, limitsMistakes } = options.state.value
  const change = (changed: Partial<Options>): void =>
    options.update((current) => ({ ...current, ...changed }))
  return (
    <>
      <Toggle
        label="Submit button"
        note="Check four words when you say so"
        value={needsSubmit}
        onChange={(value) => change({ needsSubmit: value })}
      />
      <Toggle
        label="Four-mistake limit"
        note="The fourth mistake ends the puzzle"
        value={limitsMistakes}
        onChange={(value) => change({ limitsMistakes: value })}
      />
    </>
  )
}
