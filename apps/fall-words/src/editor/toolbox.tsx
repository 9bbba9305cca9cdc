import { IconButton } from '@lexicade/ui-kit/button'
import { copyIcon, plusIcon, trashIcon } from '@lexicade/ui-kit/icons'
import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { FlatElements } from '../hud/level-thumbnail.tsx'
import { SAMPLES, type Kind } from './catalogue.ts'
import type { Commands } from './commands.ts'
import { outlineOf } from './handles.ts'
import type { LevelEditor } from './level-editor.ts'
import {
  describeProperty,
  propertiesOf,
  propertyNamed,
  rawValueOf,
  withLetters,
  type PropertyName,
} from './properties.ts'

const minusIcon = 'M5 12h14'
const pointerIcon = 'M6 4l13 8-6 1.5L10.5 20z'

function Sample({ kind }: { kind: Kind }): VNode {
  const element = SAMPLES[kind]
  const { pose, width, height } = outlineOf(element)
  const size = Math.max(width, 1.6 * height, kind === 'star' ? 2.4 : 1.4) + 0.4
  return (
    <svg viewBox={`${-size / 2} ${-pose.y - size / 3} ${size} ${size / 1.5}`} aria-hidden="true">
      <g transform="scale(1 -1)">
        <FlatElements elements={[element]} />
      </g>
    </svg>
  )
}

export function Palette({ commands }: { commands: Commands }): VNode {
  return (
    <div class="palette" role="group" aria-label="Elements">
      {(Object.keys(SAMPLES) as Kind[]).map((kind) => (
        <button type="button" aria-label={`Add ${kind}`} onClick={() => commands.add(kind)}>
          <Sample kind={kind} />
          {kind}
        </button>
      ))}
      <IconButton
        label="Select the next element"
        icon={pointerIcon}
        onClick={() => commands.selectNext(1)}
      />
    </div>
  )
}

/** Every number of the selected element, one at a time. */
export function Inspector({
  editor,
  commands,
}: {
  editor: LevelEditor
  commands: Commands
}): VNode {
  const [chosen, choose] = useState<PropertyName>('angle')
  const element = editor.element.value
  if (!element) return <p class="inspector inspector-idle">Tap a piece to add it, then drag it.</p>
  const names = propertiesOf(element)
  const name = names.find((each) => each === chosen) ?? names[0] ?? 'x'
  const { label, letters } = propertyNamed(name)
  return (
    <div class="inspector" role="group" aria-label={`Selected ${element.kind}`}>
      <select
        aria-label="Property"
        value={name}
        onChange={(event) => choose(event.currentTarget.value as PropertyName)}
      >
        {names.map((each) => (
          <option key={each} value={each}>
            {describeProperty(element, each)}
          </option>
        ))}
      </select>
      {letters ? (
        <input
          class="lx-field"
          aria-label={label}
          placeholder="Letters"
          autocomplete="off"
          spellcheck={false}
          value={String(rawValueOf(element, name) ?? '')}
          onInput={({ currentTarget: field }) => {
            const edited = withLetters(element, name, field.value)
            field.value = String(rawValueOf(edited, name) ?? '')
            editor.replace(edited)
          }}
        />
      ) : (
        <>
          <IconButton label="Less" icon={minusIcon} onClick={() => commands.adjust(name, -1)} />
          <IconButton label="More" icon={plusIcon} onClick={() => commands.adjust(name, 1)} />
        </>
      )}
      <IconButton label="Duplicate" icon={copyIcon} onClick={commands.duplicate} />
      <IconButton label="Delete" icon={trashIcon} onClick={commands.remove} />
    </div>
  )
}
