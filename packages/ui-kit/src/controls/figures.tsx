import type { VNode } from 'preact'
import './figures.css'

/** A row of big numbers with their labels, for results and statistics. */
export function Figures({ of }: { of: Readonly<Record<string, string | number>> }): VNode {
  return (
    <dl class="lx-figures">
      {Object.entries(of).map(([label, figure]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{figure}</dd>
        </div>
      ))}
    </dl>
  )
}
