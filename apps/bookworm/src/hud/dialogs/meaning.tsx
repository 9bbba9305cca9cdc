import { Button } from '@lexicade/ui-kit/button'
import { useShell } from '@lexicade/ui-kit/context'
import { downloadJson } from '@lexicade/ui-kit/download-json'
import { retryIcon } from '@lexicade/ui-kit/icons'
import { createDefinitions, type Sense } from '@lexicade/word-data/definitions'
import type { VNode } from 'preact'
import { useEffect, useMemo, useState } from 'preact/hooks'

type Lookup = 'loading' | 'failed' | Sense[]

function Senses({ word, senses }: { word: string; senses: Sense[] }): VNode {
  if (senses.length === 0) return <p>A real word, but it is not in my pocket dictionary.</p>
  return (
    <ul>
      {senses.map(({ base, partOfSpeech, text }) => (
        <li key={text}>
          <i>{base === word.toLowerCase() ? partOfSpeech : `${partOfSpeech}, from “${base}”`}</i>{' '}
          {text}
        </li>
      ))}
    </ul>
  )
}

/** A word's definition, downloaded when it is first asked for. */
export function Meaning({ word }: { word: string }): VNode {
  const { urlOf } = useShell()
  const definitions = useMemo(
    () => createDefinitions((file) => downloadJson(urlOf(`definitions/${file}`))),
    [urlOf],
  )
  const [lookup, setLookup] = useState<Lookup>('loading')
  const [attempt, setAttempt] = useState(0)

  useEffect(() => {
    let isWanted = true
    setLookup('loading')
    definitions.define(word).then(
      (definition) => isWanted && setLookup(definition?.senses ?? []),
      () => isWanted && setLookup('failed'),
    )
    return () => void (isWanted = false)
  }, [word, attempt])

  return (
    <section class="meaning" aria-live="polite">
      <h3>{word.toLowerCase()}</h3>
      {lookup === 'loading' && <p>Looking it up...</p>}
      {lookup === 'failed' && (
        <>
          <p>The meaning could not be downloaded. Check the connection.</p>
          <Button variant="primary" icon={retryIcon} onClick={() => setAttempt(attempt + 1)}>
            Retry
          </Button>
        </>
      )}
      {Array.isArray(lookup) && <Senses word={word} senses={lookup} />}
    </section>
  )
}
