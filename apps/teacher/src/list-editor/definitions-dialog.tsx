import { countOf } from '@lexicade/engine-core/wording'
import { Button } from '@lexicade/ui-kit/button'
import { Caution } from '@lexicade/ui-kit/caution'
import { useShell } from '@lexicade/ui-kit/context'
import { Dialog } from '@lexicade/ui-kit/dialog'
import { downloadJson } from '@lexicade/ui-kit/download-json'
import { createDefinitions, type Sense } from '@lexicade/word-data/definitions'
import type { Entry } from '@lexicade/word-data/word-list'
import type { VNode } from 'preact'
import { useEffect, useState } from 'preact/hooks'
import { setCells } from '../model/list-edits.ts'
import type { Grid } from './grid.ts'
import './definitions-dialog.css'

interface Lookup {
  row: number
  term: string
  senses: Sense[]
}

export const needsMeaning = ({ term, meaning }: Entry): boolean =>
  term.trim() !== '' && !meaning?.trim()

const dictionary = createDefinitions((file) => downloadJson(`definitions/${file}`))

async function lookUp(row: number, term: string): Promise<Lookup> {
  const word = term.replace(/^(to|an?|the) | ?\(.*\)$/gi, '')
  return { row, term, senses: (await dictionary.define(word))?.senses ?? [] }
}

interface SensesProps extends Lookup {
  chosen: string
  onChoose(text: string): void
}

function Senses({ row, term, senses, chosen, onChoose }: SensesProps): VNode {
  const options = [...senses, { partOfSpeech: undefined, text: '' }]
  return (
    <fieldset class="senses">
      <legend>{term}</legend>
      {options.map(({ partOfSpeech, text }, index) => (
        <label key={index}>
          <input
            type="radio"
            name={`senses-${row}`}
            checked={index === options.findIndex((option) => option.text === chosen)}
            onChange={() => onChoose(text)}
          />
          <span>
            {text || 'None of these'} <small>{partOfSpeech}</small>
          </span>
        </label>
      ))}
    </fieldset>
  )
}

/** Offers the dictionary's senses for some rows, with the most usual one chosen. */
export function DefinitionsDialog({ grid, rows }: { grid: Grid; rows: readonly number[] }): VNode {
  const { dialogs } = useShell()
  const [lookups, setLookups] = useState<Lookup[] | 'failed'>()
  const [choices, setChoices] = useState<Partial<Record<number, string>>>({})

  function load(): void {
    const { entries } = grid.drafts.draft.peek()
    setLookups(undefined)
    Promise.all(rows.map((row) => lookUp(row, entries[row]?.term.trim() ?? ''))).then(
      setLookups,
      () => setLookups('failed'),
    )
  }
  useEffect(load, [])

  const all = Array.isArray(lookups) ? lookups : []
  const found = all.filter(({ senses }) => senses.length > 0)
  const missing = all.filter(({ senses }) => senses.length === 0)
  const choiceOf = ({ row, senses }: Lookup): string => choices[row] ?? senses[0]?.text ?? ''
  const chosen = found.filter(choiceOf)

  function use(): void {
    grid.edit((list) => {
      // Another tab may have moved the rows meanwhile.
      const unmoved = chosen.filter(({ row, term }) => list.entries[row]?.term.trim() === term)
      const cells = unmoved.map((each) => ({
        ...each,
        field: 'meaning' as const,
        text: choiceOf(each),
      }))
      return setCells(list, cells)
    })
    dialogs.close()
  }

  const actions = found.length > 0 && (
    <Button variant="primary" disabled={chosen.length === 0} onClick={use}>
      Use {countOf(chosen.length, 'definition')}
    </Button>
  )
  return (
    <Dialog title="Definitions in English" size="wide" actions={actions}>
      {!lookups && <p role="status">Looking up {countOf(rows.length, 'word')}…</p>}
      {lookups === 'failed' && (
        <Caution role="alert">
          <p>The dictionary could not be downloaded. Check your connection.</p>
          <Button onClick={load}>Retry</Button>
        </Caution>
      )}
      {missing.length > 0 && (
        <Caution items={missing.map(({ term }) => term)}>
          <b>Not in our dictionary,</b> which holds single words:
        </Caution>
      )}
      {found.map((lookup) => (
        <Senses
          key={lookup.row}
          {...lookup}
          chosen={choiceOf(lookup)}
          onChoose={(text) => setChoices({ ...choices, [lookup.row]: text })}
        />
      ))}
    </Dialog>
  )
}
