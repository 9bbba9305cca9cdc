import type { ComponentProps, VNode } from 'preact'

interface CheckedFieldProps extends Pick<ComponentProps<'input'>, 'placeholder' | 'maxLength'> {
  label: string
  value: string
  isNumber?: boolean
  /** Why the value is refused, if it is. */
  problem?: string
  onInput(text: string): void
}

export function CheckedField({
  label,
  problem,
  isNumber,
  onInput,
  ...input
}: CheckedFieldProps): VNode {
  return (
    <div class="detail">
      <label>
        {label}
        <input
          class="lx-field"
          inputMode={isNumber ? 'numeric' : 'text'}
          autocapitalize="off"
          autocomplete="off"
          spellcheck={false}
          aria-invalid={problem !== undefined}
          onInput={(event) => onInput(event.currentTarget.value)}
          {...input}
        />
      </label>
      <p class="lx-problem" role="alert">
        {problem}
      </p>
    </div>
  )
}
