import type { VNode } from 'preact'
import './column-chart.css'

export interface Column {
  label: string
  value: number
  /** Over the column. By default, the value. */
  text?: string
  /** By default, `--chart`. */
  colour?: string | undefined
}

interface ColumnChartProps {
  caption: string
  columns: readonly Column[]
  /** The value of a full column. By default, the highest. */
  max?: number | undefined
}

/** A few values side by side. A screen reader reads it as a list of labels and values. */
export function ColumnChart({ caption, columns, max }: ColumnChartProps): VNode {
  const full = max ?? Math.max(1, ...columns.map(({ value }) => value))
  return (
    <figure class="lx-chart">
      <figcaption>{caption}</figcaption>
      <dl>
        {columns.map(({ label, value, text, colour }) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd style={{ '--share': value / full, '--chart': colour }}>{text ?? value}</dd>
          </div>
        ))}
      </dl>
    </figure>
  )
}
