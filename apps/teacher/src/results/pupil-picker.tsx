import type { VNode } from 'preact'
import type { Gradebook } from '../record/gradebook.ts'
import { Menu } from '../ui/menu.tsx'

interface PickerProps {
  label: string
  gradebook: Gradebook
  value: string
  /** The value, and the name, of a first option that is no pupil. */
  extra: [value: string, name: string]
  onChange(id: string): void
}

export function PupilPicker({ label, gradebook, value, extra, onChange }: PickerProps): VNode {
  return (
    <Menu label={label} value={value} onChange={onChange}>
      <option value={extra[0]}>{extra[1]}</option>
      {[...gradebook.classes.values()].map(({ id, name, pupils }) => (
        <optgroup key={id} label={name}>
          {pupils.map((pupil) => (
            <option key={pupil.id} value={pupil.id}>
              {pupil.label}
            </option>
          ))}
        </optgroup>
      ))}
    </Menu>
  )
}
