import { countOf } from '@lexicade/engine-core/wording'
import { IconButton } from '@lexicade/ui-kit/button'
import { useShell } from '@lexicade/ui-kit/context'
import type { VNode } from 'preact'
import { useMemo } from 'preact/hooks'
import { isBlankEntry } from '../model/list-draft.ts'
import { hasBothSides, swapSides } from '../model/list-edits.ts'
import { swapIcon } from '../ui/icons.ts'
import { languageOptions } from '../ui/languages.ts'
import { Menu } from '../ui/menu.tsx'
import type { Grid } from './grid.ts'

interface LanguageMenuProps {
  label: string
  value: string
  onChange(tag: string): void
}

function LanguageMenu({ label, value, onChange }: LanguageMenuProps): VNode {
  const options = useMemo(
    () =>
      languageOptions(value).map(({ tag, name }) => (
        <option key={tag} value={tag}>
          {name}
        </option>
      )),
    [value],
  )
  return (
    <Menu label={label} value={value} onChange={onChange}>
      {options}
    </Menu>
  )
}

/** The language of each side, and the button that swaps the sides. */
export function Sides({ grid }: { grid: Grid }): VNode {
  const { messages } = useShell()
  const { lang, meaningLang = lang, entries } = grid.drafts.draft.value

  function swap(): void {
    if (!grid.edit(swapSides)) return
    const stayed = entries.filter((entry) => !hasBothSides(entry) && !isBlankEntry(entry)).length
    const notes = [
      'Sides swapped.',
      stayed > 0 && `${countOf(stayed, 'word')} with one side stayed in place.`,
      lang !== meaningLang && entries.some(({ example }) => example) && 'Examples are unchanged.',
    ]
    messages.toast(notes.filter(Boolean).join(' '))
  }

  return (
    <div class="sides on-wall">
      <LanguageMenu
        label="Terms in"
        value={lang}
        onChange={(tag) => grid.edit((list) => ({ ...list, lang: tag, meaningLang }))}
      />
      <IconButton label="Swap sides" icon={swapIcon} onClick={swap} />
      <LanguageMenu
        label="Meanings in"
        value={meaningLang}
        onChange={(tag) => grid.edit((list) => ({ ...list, meaningLang: tag }))}
      />
    </div>
  )
}
