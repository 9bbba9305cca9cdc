import type { Store } from '@lexicade/engine-core/store'
import type { VNode } from 'preact'
import { useId } from 'preact/hooks'
import './fields.css'

interface FieldProps<Value> {
  label: string
  value: Value
  onChange(value: Value): void
}

/** Spread it on a field, which then shows and changes one key of a store. */
export function bindField<T, Key extends keyof T>(
  store: Store<T>,
  key: Key,
): Omit<FieldProps<T[Key]>, 'label'> {
  return {
    value: store.state.value[key],
    onChange: (value) =>
      store.update((current) => (current[key] === value ? current : { ...current, [key]: value })),
  }
}

export function Toggle({
  label,
  note,
  value,
  onChange,
}: FieldProps<boolean> & { note?: string }): VNode {
  return (
    <label class="lx-setting">
      <span>
        {label}
        {note && <small class="lx-note">{note}</small>}
      </span>
      <input
        type="checkbox"
        role="switch"
        class="lx-toggle"
        checked={value}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
    </label>
  )
}

/** From 0 to 1. */
export function Slider({ label, value, onChange }: FieldProps<number>): VNode {
  return (
    <label class="lx-setting">
      {label}
      <input
        type="range"
        class="lx-slider"
        max="100"
        step="5"
        value={Math.round(value * 100)}
        style={{ '--filled': `${value * 100}%` }}
        onInput={(event) => onChange(event.currentTarget.valueAsNumber / 100)}
      />
    </label>
  )
}

interface ChoiceProps<Value extends string> extends FieldProps<Value> {
  /** The label of each value. */
  options: Readonly<Record<Value, string>>
}

export function Choice<Value extends string>(props: ChoiceProps<Value>): VNode {
  const name = useId()
  return (
    <fieldset class="lx-choice">
      <legend>{props.label}</legend>
      <div>
        {(Object.keys(props.options) as Value[]).map((value) => (
          <label key={value} class={value === props.value ? 'lx-chosen' : undefined}>
            <input
              type="radio"
              name={name}
              checked={value === props.value}
              onChange={() => props.onChange(value)}
            />
            {props.options[value]}
          </label>
        ))}
      </div>
    </fieldset>
  )
}
