import {
  columnLetter,
  type Ambiguity,
  type Decisions,
  type SkippedRow,
  type TablePreview,
} from '@lexicade/word-data/read-material'

/** What every reader says about a file, whether it read or refused it. */
export interface Notes {
  warnings?: string[]
  skipped?: SkippedRow[]
  ambiguities: Ambiguity[]
  table?: TablePreview | undefined
}

const CELL_LENGTH = 30

function describeAmbiguity({ id, question, options, chosen }: Ambiguity): string {
  const ways = options.map(({ value, label }) => {
    return `  --choose ${id}=${JSON.stringify(value)}  ${label}${value === chosen ? ' (assumed)' : ''}`
  })
  return [`This file can be read in more than one way. ${question}`, ...ways].join('\n')
}

function describeTable({ rows, header, roles, options }: TablePreview): string {
  const shown = rows.filter(({ number }) => number >= (header ?? 0)).slice(0, 3)
  const width = Math.max(...roles.map((role) => role.length))
  const columns = roles.flatMap((role, column) => {
    const cells = shown.flatMap(
      (row) => row.cells[column]?.replace(/\s+/g, ' ').slice(0, CELL_LENGTH) || [],
    )
    return cells.length > 0
      ? `  ${columnLetter(column)}  ${role.padEnd(width)}  ${cells.join(' | ')}`
      : []
  })
  return [
    `The table was read with ${header ? `row ${header} as its header` : 'no header'}, and these columns:`,
    ...columns,
    'To change that, give --choose header=ROW, --choose header=none or --choose column-A=ROLE.',
    `The roles are: ${options.map(({ value }) => value).join(', ')}.`,
  ].join('\n')
}

/** A reader passes over a decision that it has no use for, so a slip of the keys would go unseen. */
function describeUnused(decisions: Decisions, { ambiguities, table }: Notes): string[] {
  const names = [...ambiguities.map(({ id }) => id), ...(table ? ['header', 'column-A'] : [])]
  return Object.entries(decisions).flatMap(([name, value]) => {
    const ambiguity = ambiguities.find(({ id }) => id === name)
    const isTableName = table && /^(header$|column-)/.test(name)
    if (isTableName || ambiguity?.decided || (!ambiguity && name === 'encoding')) return []
    const known = ambiguity?.options.map((option) => JSON.stringify(option.value)) ?? names
    const advice =
      known.length > 0 ? `Choose from: ${known.join(', ')}.` : 'This file leaves nothing to choose.'
    return `--choose ${name}=${value} was not used. ${advice}`
  })
}

/** The lines for standard error. A table's roles are shown when they are in doubt, or were refused. */
export function describeNotes(notes: Notes, decisions: Decisions, isRefused: boolean): string[] {
  const { warnings = [], skipped = [], ambiguities, table } = notes
  const open = ambiguities.filter(({ decided }) => !decided)
  const isGuessed = table && table.header === undefined && table.roles.length > 1
  const isInDoubt = isRefused || isGuessed || warnings.some((text) => /^Column|header/.test(text))
  return [
    ...warnings,
    ...skipped.map(({ row, reason }) => `Row ${row} was skipped: ${reason}`),
    ...(table && table.roles.length > 0 && isInDoubt ? [describeTable(table)] : []),
    ...open.map(describeAmbiguity),
    ...describeUnused(decisions, notes),
  ]
}
