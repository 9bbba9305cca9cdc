import type { VNode } from 'preact'
import { columnLetter, type Decisions } from './decisions.ts'
import type { Option, Table } from './findings.ts'
import { Menu } from './menu.tsx'
import './importing.css'

const MAX_CELL_LENGTH = 80
const MAX_LABEL_LENGTH = 40

interface TablePreviewProps {
  table: Table
  /** Shown at once, while the table is read again. */
  decisions?: Decisions
  /** `id` is `header`, or `column-A`, `column-B` and so on. */
  onDecide(id: string, value: string): void
}

function shorten(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length)}…` : text
}

function headerOptions({ rows }: Table): Option[] {
  const labelled = rows.map(({ number, cells }) => ({
    value: String(number),
    label: `Row ${number}: ${shorten(cells.filter(Boolean).join(', '), MAX_LABEL_LENGTH)}`,
  }))
  return [{ value: 'none', label: 'There is no header' }, ...labelled]
}

/** The first rows of a table, with menus for its header and for the role of each column. */
export function TablePreview({ table, decisions = {}, onDecide }: TablePreviewProps): VNode {
  const header = decisions['header'] ?? String(table.header ?? 'none')
  const columns = table.roles.map((guess, at) => {
    const id = `column-${columnLetter(at)}`
    return { id, name: `Column ${columnLetter(at)}`, role: decisions[id] ?? guess }
  })
  const kindOf = (row: number): string | undefined => {
    if (row === Number(header)) return 'header'
    return row < Number(header) ? 'above' : undefined
  }
  return (
    <div class="lx-table-preview lx-stack">
      <label class="lx-question">
        <span>Which row is the header?</span>
        <Menu
          options={headerOptions(table)}
          value={header}
          onChange={(value) => onDecide('header', value)}
        />
      </label>
      <div class="lx-table-scroller" role="region" aria-label="The first rows" tabindex={0}>
        <table>
          <thead>
            <tr>
              <th scope="col">Row</th>
              {columns.map(({ id, name, role }) => (
                <th key={id} scope="col" data-role={role}>
                  <span aria-hidden="true">{name}</span>
                  <Menu
                    label={name}
                    options={table.options}
                    value={role}
                    onChange={(value) => onDecide(id, value)}
                  />
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {table.rows.map(({ number, cells }) => (
              <tr key={number} data-kind={kindOf(number)}>
                <th scope="row">{number}</th>
                {columns.map(({ id, role }, at) => (
                  <td key={id} data-role={role}>
                    <div dir="auto">{shorten(cells[at] ?? '', MAX_CELL_LENGTH)}</div>
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </div>
  )
}
