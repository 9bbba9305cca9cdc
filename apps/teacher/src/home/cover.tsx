import { Icon } from '@lexicade/ui-kit/icon'
import { bookIcon, editIcon } from '@lexicade/ui-kit/icons'
import { isWordList, type Material } from '@lexicade/word-data/material'
import type { ReadyLesson } from '@lexicade/word-data/ready-lessons'
import type { VNode } from 'preact'
import { lettersIcon, listIcon, speechIcon } from '../ui/icons.ts'
import { isKnownPicture, Picture } from '../ui/picture.tsx'

const MAX_SHOWN = 3
const INSTRUCTION = /^Complete: “([^“”]*)”$/
const COVERS = {
  Vocabulary: { background: '#fff0cc', color: '#9a6200', icon: bookIcon },
  Grammar: { background: '#cfe9f7', color: '#22628f', icon: lettersIcon },
  'Everyday phrases': { background: '#fddbe4', color: '#ad3a60', icon: speechIcon },
  list: { background: '#d3efdc', color: '#1b7347', icon: listIcon },
  lesson: { background: '#e6defa', color: '#5b43a8', icon: editIcon },
}

/** A list's first terms, or a lesson's shortest question. */
function sampleOf(material: Material): string {
  if (isWordList(material)) {
    const terms = material.entries.map(({ term }) => term.trim()).filter(Boolean)
    return terms.slice(0, MAX_SHOWN).join(' · ')
  }
  const prompts = material.questions.map(({ prompt }) => prompt.trim().replace(INSTRUCTION, '$1'))
  return prompts.filter(Boolean).sort((a, b) => a.length - b.length)[0] ?? ''
}

interface CoverProps {
  material: Material
  /** Only ready material has one. */
  topic?: ReadyLesson['topic']
}

/** Shows the first pictures, or a sample of the text if there are none. */
export function Cover({ material, topic }: CoverProps): VNode {
  const { icon, ...colours } = COVERS[topic ?? (isWordList(material) ? 'list' : 'lesson')]
  const parts = isWordList(material) ? material.entries : material.questions
  const pictures = parts.flatMap(({ picture }) => picture ?? []).filter(isKnownPicture)
  return (
    <div class="cover" style={colours} aria-hidden="true">
      {pictures.slice(0, MAX_SHOWN).map((picture, index) => (
        <Picture key={index} name={picture} size={56} isDecoration />
      ))}
      {pictures.length === 0 && (
        <>
          <Icon path={icon} size={28} />
          <p>
            <span dir="auto">{sampleOf(material) || '…'}</span>
          </p>
        </>
      )}
    </div>
  )
}
