import { countOf } from '@lexicade/engine-core/wording'
import { useShell } from '@lexicade/ui-kit/context'
import { Icon } from '@lexicade/ui-kit/icon'
import { chartIcon, editIcon } from '@lexicade/ui-kit/icons'
import type { VNode } from 'preact'
import { useEffect } from 'preact/hooks'
import { qrIcon } from '../ui/icons.ts'
import { ClassReport } from './class-report.tsx'
import type { CodeBox } from './code-box.ts'
import { CodesPanel } from './codes-panel.tsx'
import './results.css'

const STEPS = [
  {
    icon: qrIcon,
    title: 'Share a list or a lesson',
    text: 'Each pupil ends it with a short code.',
  },
  { icon: editIcon, title: 'Collect the codes', text: 'On paper, in a chat or with a form.' },
  {
    icon: chartIcon,
    title: 'See what to teach again',
    text: 'Scores and the hardest questions appear here as you type.',
  },
]

function HowItWorks(): VNode {
  return (
    <ol class="panel steps" aria-label="How results work">
      {STEPS.map(({ icon, title, text }) => (
        <li key={title}>
          <span>
            <Icon path={icon} size={30} />
          </span>
          <p>
            <b>{title}</b>
            {text}
          </p>
        </li>
      ))}
    </ol>
  )
}

export function Results({ codes }: { codes: CodeBox }): VNode {
  const { messages } = useShell()
  const { classes } = codes.reading.value
  const counted = codes.resultCount.value

  useEffect(() => {
    if (counted > 0) messages.announce(`${countOf(counted, 'result')} read.`)
  }, [counted, messages])

  return (
    <>
      <h1>Results</h1>
      <div class="lx-stack results">
        <CodesPanel codes={codes} />
        <div class="lx-stack">
          {classes.length === 0 && <HowItWorks />}
          {classes.map((results, index) => (
            <ClassReport key={index} results={results} />
          ))}
        </div>
      </div>
    </>
  )
}
