import type { Store } from '@lexicade/engine-core/store'
import { countOf } from '@lexicade/engine-core/wording'
import { Button } from '@lexicade/ui-kit/button'
import { useShell } from '@lexicade/ui-kit/context'
import { Icon } from '@lexicade/ui-kit/icon'
import { chartIcon, editIcon, trashIcon, undoIcon } from '@lexicade/ui-kit/icons'
import type { VNode } from 'preact'
import { useEffect, useMemo, useState } from 'preact/hooks'
import { Caution } from '../caution.tsx'
import { qrIcon } from '../icons.ts'
import type { Library } from '../library.ts'
import { MAX_CODES_LENGTH } from '../saves.ts'
import { ClassReport } from './class-report.tsx'
import { createCodeReader } from './read-codes.ts'
import './results.css'

const STEPS = [
  { icon: qrIcon, title: 'Share a lesson', text: 'Each pupil ends it with a short code.' },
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

export function Results({ library, codes }: { library: Library; codes: Store<string> }): VNode {
  const { messages } = useShell()
  const lessons = library.everPlayable.value
  const text = codes.state.value
  const readCodes = useMemo(() => createCodeReader(lessons), [lessons])
  const { classes, problems } = useMemo(() => readCodes(text), [readCodes, text])
  const [cleared, setCleared] = useState('')
  const counted = classes.reduce((total, { pupils }) => total + pupils.length, 0)
  const canUndo = text === '' && cleared !== ''

  useEffect(() => {
    if (counted > 0) messages.announce(`${countOf(counted, 'result')} read.`)
  }, [counted, messages])

  function clearOrUndo(): void {
    setCleared(text)
    codes.update(() => (canUndo ? cleared : ''))
  }

  return (
    <>
      <h1>Results</h1>
      <div class="results">
        <div class="panel lx-stack">
          <label class="labelled">
            <span>
              Pupils’ codes <small>Names are optional</small>
            </span>
            <textarea
              class="lx-field"
              rows={8}
              maxlength={MAX_CODES_LENGTH}
              spellcheck={false}
              autocorrect="off"
              placeholder={'Amira K7QM-2X4B-9A\nBen K7QM-80TD-3F'}
              value={text}
              onInput={({ currentTarget: { value } }) => codes.update(() => value)}
            />
          </label>
          {text.length >= MAX_CODES_LENGTH && (
            <Caution role="alert">
              The box is full at {MAX_CODES_LENGTH.toLocaleString('en')} characters. Save the CSV,
              then clear it.
            </Caution>
          )}
          {problems.length > 0 && (
            <Caution items={problems}>
              <b>Not counted</b>
            </Caution>
          )}
          {(text !== '' || canUndo) && (
            <Button icon={canUndo ? undoIcon : trashIcon} onClick={clearOrUndo}>
              {canUndo ? 'Bring them back' : 'Clear the codes'}
            </Button>
          )}
          <p class="lx-note">
            <b>Codes are not cheat-proof.</b> A pupil can play again or copy a friend’s code, so use
            them for practice, not for grades. Names stay on this device.
          </p>
        </div>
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
