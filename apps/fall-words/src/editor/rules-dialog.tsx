import { replaced, spliced } from '@lexicade/engine-core/arrays'
import { Button, IconButton } from '@lexicade/ui-kit/button'
import { Choice, Toggle } from '@lexicade/ui-kit/fields'
import { plusIcon, trashIcon } from '@lexicade/ui-kit/icons'
import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { LONGEST_STROKE, type Pen } from '../sim/stroke.ts'
import { LONGEST_PATTERN, LONGEST_RACK, MAX_WORD_RULES, type WordRule } from '../sim/word-rules.ts'
import { CheckedField } from './checked-field.tsx'
import { EditorDialog } from './editor-dialog.tsx'
import type { LevelEditor } from './level-editor.ts'

const PEN_KINDS = { none: 'None', platform: 'Platform', ice: 'Ice', spring: 'Spring' }
const USUAL_STROKE = 4

interface LettersProps {
  label: string
  value: string | undefined
  isPattern?: boolean
  onChange(value: string | undefined): void
}

/** A character that cannot fall is refused as it is typed, so the field always shows what is kept. */
function Letters({ label, value = '', isPattern, onChange }: LettersProps): VNode {
  const [refusal, setRefusal] = useState<{ problem?: string }>({})

  function take(text: string): void {
    const kept = text.replace(isPattern ? /[^A-Za-z_]/g : /[^A-Za-z]/g, '')
    const problem = `Use only the letters A to Z${isPattern ? ', and _ for a blank' : ''}.`
    setRefusal(kept === text ? {} : { problem })
    onChange(kept || undefined)
  }

  return (
    <CheckedField
      label={label}
      value={value}
      placeholder={isPattern ? 'Such as _O__' : 'Any letters'}
      maxLength={isPattern ? LONGEST_PATTERN : LONGEST_RACK}
      problem={refusal.problem}
      onInput={take}
    />
  )
}

function WordFields({ editor, at }: { editor: LevelEditor; at: number }): VNode {
  const { words = [] } = editor.level.value
  const rule = words[at] ?? {}
  const change = (part: WordRule): void =>
    editor.setRules({ words: replaced(words, at, { ...rule, ...part }) })
  const remove = (): void =>
    editor.setRules({ words: words.length > 1 ? spliced(words, at, 1) : undefined })
  return (
    <fieldset class="word-rule">
      <legend>
        Word {at + 1} {at === words.length - 1 && 'and any after it'}
      </legend>
      <Letters
        label="Pattern"
        isPattern
        value={rule.pattern}
        onChange={(pattern) => change({ pattern })}
      />
      <Letters label="Its own rack" value={rule.rack} onChange={(rack) => change({ rack })} />
      <Toggle
        label="Welded"
        value={rule.welded ?? false}
        onChange={(welded) => change({ welded })}
      />
      <IconButton label={`Remove the rule for word ${at + 1}`} icon={trashIcon} onClick={remove} />
    </fieldset>
  )
}

export function RulesDialog({ editor }: { editor: LevelEditor }): VNode {
  const { rack, words = [], pen, wholeWords = false } = editor.level.value
  const choosePen = (kind: Pen['kind'] | 'none'): void =>
    editor.setRules({
      pen: kind === 'none' ? undefined : { length: pen?.length ?? USUAL_STROKE, kind },
    })
  return (
    <EditorDialog title="Level rules">
      <Letters
        label="Rack"
        value={rack}
        onChange={(letters) => editor.setRules({ rack: letters })}
      />
      {words.map((_, at) => (
        <WordFields key={at} editor={editor} at={at} />
      ))}
      {words.length < MAX_WORD_RULES && (
        <Button icon={plusIcon} onClick={() => editor.setRules({ words: [...words, {}] })}>
          A rule for word {words.length + 1}
        </Button>
      )}
      <Choice label="Stroke" options={PEN_KINDS} value={pen?.kind ?? 'none'} onChange={choosePen} />
      {pen && (
        <label class="lx-setting">
          Length {pen.length}
          <input
            type="range"
            class="lx-slider"
            min={1}
            max={LONGEST_STROKE}
            step={0.5}
            value={pen.length}
            style={{ '--filled': `${(100 * (pen.length - 1)) / (LONGEST_STROKE - 1)}%` }}
            onInput={(event) =>
              editor.setRules({ pen: { ...pen, length: event.currentTarget.valueAsNumber } })
            }
          />
        </label>
      )}
      <Toggle
        label="Whole words"
        note="Without real words, a win earns one star"
        value={wholeWords}
        onChange={(isOn) => editor.setRules({ wholeWords: isOn || undefined })}
      />
    </EditorDialog>
  )
}
