import { InputError } from '@lexicade/engine-core/input-error'
import { useEffect, useMemo, useState } from 'preact/hooks'
import { isFailedDownload } from '../shell/errors.ts'
import { withDecision, type Decisions } from './decisions.ts'
import type { Findings } from './findings.ts'

/** A chosen file, or pasted text. */
export type ImportSource = File | string

export type Reader<Result> = (
  source: ImportSource,
  decisions: Decisions,
  signal: AbortSignal,
) => Promise<Result>

interface Outcome<Result> {
  result?: Result
  /** Why there is no result, in words for the person. */
  problem?: string
  /** The problem is a failed download, which `retry` may cure. */
  canRetry?: boolean
  findings: Findings
}

export interface Reading<Result> extends Outcome<Result> {
  /** While this is true, the outcome is still that of the reading before. */
  isReading: boolean
  decisions: Decisions
  decide(id: string, value: string): void
  retry(): void
}

interface Request {
  source: ImportSource
  decisions: Decisions
}

const TYPING_PAUSE_MS = 150
const NO_READER = 'The part that reads files could not be downloaded. Check your connection.'

async function settle<Result extends Findings>(work: Promise<Result>): Promise<Outcome<Result>> {
  try {
    const result = await work
    return { result, findings: result }
  } catch (error) {
    if (isFailedDownload(error)) return { problem: NO_READER, canRetry: true, findings: {} }
    if (!(error instanceof InputError)) throw error
    return { problem: error.message, findings: error as Findings }
  }
}

/**
 * Reads the source, and again after each decision. An overtaken reading is aborted, and a new
 * source starts with no decisions. Empty text is not read.
 */
export function useReading<Result extends Findings>(
  source: ImportSource,
  read: Reader<Result>,
): Reading<Result> {
  const undecided = useMemo<Request>(() => ({ source, decisions: {} }), [source])
  const [revised, setRevised] = useState<Request>()
  const request = revised?.source === source ? revised : undecided
  const [last, setLast] = useState<{ request: Request; outcome: Outcome<Result> }>()
  const { decisions } = request

  useEffect(() => {
    if (source === '') return setLast(undefined)
    const controller = new AbortController()
    const { signal } = controller
    async function run(): Promise<void> {
      try {
        const outcome = await settle(read(source, decisions, signal))
        if (!signal.aborted) setLast({ request, outcome })
      } catch (error) {
        if (!signal.aborted) throw error
      }
    }
    const isTyping = typeof source === 'string' && request === undecided
    const timer = setTimeout(run, isTyping ? TYPING_PAUSE_MS : 0)
    return () => {
      clearTimeout(timer)
      controller.abort()
    }
  }, [request])

  return {
    ...(last && source !== '' ? last.outcome : { findings: {} }),
    isReading: source !== '' && last?.request !== request,
    decisions,
    decide: (id, value) => setRevised({ source, decisions: withDecision(decisions, id, value) }),
    retry: () => setRevised({ source, decisions }),
  }
}
