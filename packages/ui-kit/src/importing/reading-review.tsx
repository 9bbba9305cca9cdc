import { countOf } from '@lexicade/engine-core/wording'
import type { VNode } from 'preact'
import { Button } from '../controls/button.tsx'
import { Caution } from './caution.tsx'
import type { Findings } from './findings.ts'
import { Menu } from './menu.tsx'
import { TablePreview } from './table-preview.tsx'
import type { Reading } from './use-reading.ts'
import './importing.css'

interface ReadingProps {
  reading: Reading<unknown>
}

/** A progress sign while a source is read, and otherwise `summary`. Put it among a dialog's actions. */
export function ReadingStatus({ reading, summary }: ReadingProps & { summary?: string }): VNode {
  return (
    <p class="lx-reading-status" role="status">
      {reading.isReading && <span class="lx-spinner" />}
      {reading.isReading ? 'Reading…' : summary}
    </p>
  )
}

function Notes({ skipped = [], warnings = [] }: Findings): VNode {
  return (
    <>
      {skipped.length > 0 && (
        <Caution items={skipped.map(({ row, reason }) => `Row ${row}: ${reason}`)}>
          <b>{countOf(skipped.length, 'row')} skipped</b>
        </Caution>
      )}
      {warnings.length > 0 && (
        <Caution items={warnings}>
          <b>Worth a look</b>
        </Caution>
      )}
    </>
  )
}

/** How a source was read: any problem, a menu for each assumption, and what was left out. */
export function ReadingReview({ reading }: ReadingProps): VNode {
  const { problem, canRetry, findings, decisions, decide } = reading
  return (
    <>
      {problem && (
        <Caution role="alert">
          <p>{problem}</p>
          {canRetry && <Button onClick={reading.retry}>Retry</Button>}
        </Caution>
      )}
      {findings.ambiguities?.map(({ id, question, options, chosen }) => (
        <label key={id} class="lx-question">
          <span>{question}</span>
          <Menu
            options={options}
            value={decisions[id] ?? chosen}
            onChange={(value) => decide(id, value)}
          />
        </label>
      ))}
      {findings.table && (
        <TablePreview table={findings.table} decisions={decisions} onDecide={decide} />
      )}
      <Notes skipped={findings.skipped} warnings={findings.warnings} />
    </>
  )
}
