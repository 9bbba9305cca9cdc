import type { Sense } from '@lexicade/word-data/definitions'
import type { VNode } from 'preact'
import { useEffect } from 'preact/hooks'
import { withLookUp } from '../../rules/library/my-words.ts'
import { useLibrary } from '../library/hooks.ts'
import { LookupFailure, NO_MEANING } from '../library/lookup-failure.tsx'
import { StarButton } from '../library/star-button.tsx'
import { useSenses } from '../library/use-senses.ts'

function Senses({ word, senses }: { word: string; senses: Sense[] }): VNode {
  if (senses.length === 0) return <p>{NO_MEANING}</p>
  return (
    <ul>
      {senses.map(({ base, partOfSpeech, text }) => (
        <li key={text}>
          <i>{base === word ? partOfSpeech : `${partOfSpeech}, from “${base}”`}</i> {text}
        </li>
      ))}
    </ul>
  )
}

/** A word's definition, downloaded when it is first asked for. Its base word goes into "My words". */
export function Meaning({ word: played }: { word: string }): VNode {
  const save = useLibrary()
  const word = played.toLowerCase()
  const lookup = useSenses([word])
  const senses = lookup.senses.get(word)
  const base = senses && (senses[0]?.base ?? word)

  useEffect(() => {
    if (base) save.update((library) => withLookUp(library, base, Date.now()))
  }, [base])

  return (
    <section class="meaning" aria-live="polite">
      <h3>{word}</h3>
      {base && <StarButton word={base} />}
      {senses && <Senses word={word} senses={senses} />}
      {!senses && !lookup.retry && <p>Looking it up...</p>}
      <LookupFailure retry={lookup.retry} />
    </section>
  )
}
