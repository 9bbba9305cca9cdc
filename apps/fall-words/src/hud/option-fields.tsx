import { bindField, Toggle } from '@lexicade/ui-kit/fields'
import type { VNode } from 'preact'
import type { Saves } from '../save.ts'

export function OptionFields({ options }: Pick<Saves, 'options'>): VNode {
  return (
    <>
      <Toggle
        label="Drop letters as typed"
        note="Each falls at once, in chapter 1 and the Extras"
        {...bindField(options, 'dropsAsTyped')}
      />
      <Toggle
        label="Tell the story"
        note="It is kept under Levels either way"
        {...bindField(options, 'showsStory')}
      />
    </>
  )
}
