import { isWordList, type Material } from '@lexicade/word-data/material'
import type { WordList } from '@lexicade/word-data/word-list'
import type { VNode } from 'preact'
import { Picture } from './picture.tsx'
import { QuestionList } from './question-list.tsx'
import './material-preview.css'

function EntryList({ list }: { list: WordList }): VNode {
  const { lang, meaningLang = lang, entries } = list
  return (
    <ol class="entry-list" aria-label="Words">
      {entries.map(({ term, meaning, example, group, picture }, index) => (
        <li key={index}>
          <span class="number">{index + 1}</span>
          <div>
            <p>
              <b>
                <bdi lang={lang}>{term}</bdi>
              </b>
              {meaning && <bdi lang={meaningLang}>{meaning}</bdi>}
            </p>
            {example && (
              <p class="lx-note" dir="auto" lang={lang}>
                {example}
              </p>
            )}
          </div>
          {group && <bdi class="group">{group}</bdi>}
          <Picture name={picture} size={44} isDecoration />
        </li>
      ))}
    </ol>
  )
}

/** All that a list or a lesson holds, to read through. */
export function MaterialPreview({ material }: { material: Material }): VNode {
  return (
    <>
      {material.intro && (
        <p class="teaching-card" dir="auto">
          {material.intro}
        </p>
      )}
      {isWordList(material) ? (
        <EntryList list={material} />
      ) : (
        <QuestionList questions={material.questions} />
      )}
    </>
  )
}
