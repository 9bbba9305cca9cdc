import { onGameKey } from '@lexicade/engine-core/keys'
import type { Dispose } from '@lexicade/engine-core/listen'
import type { Shell } from '@lexicade/ui-kit/context'
import { MAX_ELEMENTS } from '../content/level.ts'
import { describeElement } from '../rules/describe-stage.ts'
import { strideOf } from '../rules/line-editing.ts'
import type { LevelElement } from '../sim/elements.ts'
import { SAMPLES, type Kind } from './catalogue.ts'
import { inClearSpot } from './handles.ts'
import type { LevelEditor } from './level-editor.ts'
import { describeProperty, propertiesOf, stepValue, type PropertyName } from './properties.ts'

const COPY_STEPS = 6

/** What the editor's buttons and keys both do. Each says what it did, for screen readers. */
export interface Commands {
  add(kind: Kind): void
  duplicate(): void
  remove(): void
  selectNext(direction: 1 | -1): void
  adjust(name: PropertyName, steps: number): void
}

export function createCommands(editor: LevelEditor, messages: Shell['messages']): Commands {
  function announceSelection(): void {
    const element = editor.element.peek()
    if (element) messages.announce(describeElement(element))
  }

  function place(element: LevelElement): void {
    if (editor.add(element)) announceSelection()
    else messages.toast(`A level can have at most ${MAX_ELEMENTS} elements.`)
  }

  return {
    add: (kind) => place(inClearSpot(SAMPLES[kind], editor.level.peek().elements)),
    duplicate() {
      const element = editor.element.peek()
      if (element) place(stepValue(stepValue(element, 'x', COPY_STEPS), 'y', -COPY_STEPS))
    },
    remove() {
      const element = editor.element.peek()
      editor.remove()
      if (element) messages.announce(`Deleted the ${element.kind}`)
    },
    selectNext(direction) {
      const count = editor.level.peek().elements.length
      const from = editor.drafts.selection.peek() ?? (direction > 0 ? -1 : 0)
      editor.drafts.selection.value = count === 0 ? undefined : (from + direction + count) % count
      announceSelection()
    },
    adjust(name, steps) {
      const element = editor.element.peek()
      if (!element || !propertiesOf(element).includes(name)) return
      const adjusted = stepValue(element, name, steps)
      editor.replace(adjusted)
      messages.announce(describeProperty(adjusted, name))
    },
  }
}

export function listenForEditorKeys(editor: LevelEditor, commands: Commands): Dispose {
  function resize(steps: number): void {
    commands.adjust('width', steps)
    commands.adjust('radius', steps)
  }

  function turn(steps: number): void {
    commands.adjust('angle', steps)
    commands.adjust('direction', steps)
  }

  function onKey({ key, shiftKey }: KeyboardEvent): boolean {
    const stride = strideOf(shiftKey)
    const bindings: Record<string, () => void> = {
      arrowleft: () => commands.adjust('x', -stride),
      arrowright: () => commands.adjust('x', stride),
      arrowup: () => commands.adjust('y', stride),
      arrowdown: () => commands.adjust('y', -stride),
      r: () => turn(shiftKey ? -1 : 1),
      n: () => commands.selectNext(shiftKey ? -1 : 1),
      d: commands.duplicate,
      '+': () => resize(1),
      '=': () => resize(1),
      '-': () => resize(-1),
      delete: commands.remove,
      backspace: commands.remove,
      escape: () => (editor.drafts.selection.value = undefined),
    }
    const binding = bindings[key.toLowerCase()]
    binding?.()
    return binding !== undefined
  }

  return onGameKey(onKey)
}
