import type { Ambiguity, Decisions } from '@lexicade/word-data/read-lesson'
import { useEffect, useState } from 'preact/hooks'
import type { ImportSource } from './catch-imports.ts'
import { readSource, type Outcome } from './read-source.ts'

const TYPING_PAUSE_MS = 120

export interface Request {
  source: ImportSource
  decisions: Decisions
}

interface Reading {
  request?: Request
  outcome?: Outcome
  /** Kept when a reading fails, so that the teacher can change the decision that made it fail. */
  ambiguities: Ambiguity[]
}

/** Reads the source after a pause in typing. Until then it returns the previous reading. */
export function useReading(request: Request): Reading & { isCurrent: boolean } {
  const [reading, setReading] = useState<Reading>({ ambiguities: [] })
  useEffect(() => {
    const { source, decisions } = request
    if (source === '') return setReading({ ambiguities: [] })
    let isWanted = true
    const timer = setTimeout(async () => {
      const outcome = await readSource(source, decisions)
      if (!isWanted) return
      setReading((last) => {
        const decided = last.ambiguities.filter(({ id }) => id in decisions)
        return {
          request,
          outcome,
          ambiguities: 'result' in outcome ? outcome.result.ambiguities : decided,
        }
      })
    }, TYPING_PAUSE_MS)
    return () => {
      isWanted = false
      clearTimeout(timer)
    }
  }, [request])
  return { ...reading, isCurrent: reading.request === request }
}
