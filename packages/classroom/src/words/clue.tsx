import { sayBlanks } from '@lexicade/engine-core/wording'
import { Button } from '@lexicade/ui-kit/button'
import { useShell } from '@lexicade/ui-kit/context'
import { soundIcon } from '@lexicade/ui-kit/icons'
import { clueMeaningOf, findGap } from '@lexicade/word-data/gap'
import { describePicture, pictureUrl } from '@lexicade/word-data/pictures'
import type { Entry, WordList } from '@lexicade/word-data/word-list'
import type { VNode } from 'preact'
import { useLayoutEffect } from 'preact/hooks'
import { PhraseText } from './phrase-text.tsx'
import type { Speech } from './speech.ts'
import './clue.css'

interface ClueProps {
  list: WordList
  item: number
  speech: Speech
  /** The pupil has begun to answer, so a word that is shown for a glimpse is hidden. */
  isCovered: boolean
}

export const describeGlimpse = (isCovered: boolean): string =>
  isCovered ? 'Clear your letters to look again.' : 'Look well: it hides when you start.'

/** For an announcement. A screen reader is itself a voice, so it says a word that has no other clue. */
export function describeClue(entry: Entry): string {
  const picture = entry.picture && describePicture(entry.picture)
  return sayBlanks(clueMeaningOf(entry) ?? picture ?? findGap(entry)?.text ?? entry.term)
}

/**
 * Asks for an entry by its meaning, picture or gapped example. A word with none of these is spoken,
 * or shown for a glimpse where there is no voice or the sound is off.
 */
export function Clue({ list, item, speech, isCovered }: ClueProps): VNode {
  const { settings } = useShell()
  const { lang, meaningLang = lang } = list
  const entry = list.entries[item] as Entry
  const { term, picture } = entry
  const meaning = clueMeaningOf(entry)
  const url = picture && pictureUrl(picture)
  const gap = findGap(entry)
  const isBare = !meaning && !url && !gap
  const isHeard = isBare && !settings.state.value.muted && speech.canSay(lang)
  const say = (): void => speech.say({ text: term, lang })

  useLayoutEffect(() => {
    if (isHeard) say()
    return speech.reset
  }, [term, isHeard])

  return (
    <div class="word-clue">
      {url && <img key={url} src={url} alt={meaning ? '' : describeClue(entry)} />}
      <div>
        <PhraseText
          class="word-clue-main"
          phrase={meaning ? { text: meaning, lang: meaningLang } : undefined}
        />
        <PhraseText
          class={meaning ? 'word-clue-note' : 'word-clue-main'}
          phrase={gap && { text: gap.text, lang }}
        />
        {isHeard && (
          <Button icon={soundIcon} onClick={say}>
            Hear it again
          </Button>
        )}
        {isBare && !isHeard && (
          <>
            {!isCovered && <PhraseText class="word-clue-main" phrase={{ text: term, lang }} />}
            <p class="word-clue-note">{describeGlimpse(isCovered)}</p>
          </>
        )}
      </div>
    </div>
  )
}
