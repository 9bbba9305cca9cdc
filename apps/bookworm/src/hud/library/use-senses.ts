import { useShell, type Shell } from '@lexicade/ui-kit/context'
import { downloadJson } from '@lexicade/ui-kit/download-json'
import { createDefinitions, type Definitions, type Sense } from '@lexicade/word-data/definitions'
import { useEffect, useState } from 'preact/hooks'

let definitions: Definitions | undefined

/** A word's senses, the everyday one first. It rejects if they cannot be downloaded. */
export async function sensesOf({ urlOf }: Pick<Shell, 'urlOf'>, word: string): Promise<Sense[]> {
  definitions ??= createDefinitions((file) => downloadJson(urlOf(`definitions/${file}.bin`)))
  return (await definitions.define(word))?.senses ?? []
}

export interface Lookup {
  /** Those of the words that have arrived. */
  senses: ReadonlyMap<string, Sense[]>
  /** Present once a download has failed. */
  retry?: () => void
}

export function useSenses(words: readonly string[]): Lookup {
  const shell = useShell()
  const [senses, setSenses] = useState<Lookup['senses']>(new Map())
  const [attempt, setAttempt] = useState(0)
  const [failed, setFailed] = useState<string>()
  const request = [attempt, ...words].join()

  useEffect(() => {
    for (const word of words.filter((each) => !senses.has(each))) {
      sensesOf(shell, word).then(
        (found) => setSenses((known) => new Map(known).set(word, found)),
        () => setFailed(request),
      )
    }
  }, [request])

  const hasFailed = failed === request && words.some((word) => !senses.has(word))
  return { senses, retry: hasFailed ? () => setAttempt(attempt + 1) : undefined }
}
