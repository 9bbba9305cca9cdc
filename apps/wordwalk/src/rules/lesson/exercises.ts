import { canOrder, canSpell, exampleWordsOf, spelledFormOf } from '@lexicade/classroom/fit/blocks'
import type { Random } from '@lexicade/engine-core/random'
import type { Phrase } from '@lexicade/engine-core/wording'
import { findDistractors, type Side } from '@lexicade/word-data/distractors'
import { withoutLead } from '@lexicade/word-data/forms'
import { clueMeaningOf, findGap } from '@lexicade/word-data/gap'
import { ACTIVITY_NAMES, type Activity, type RunOptions } from '@lexicade/word-data/run-options'
import type { Entry, WordList } from '@lexicade/word-data/word-list'
import type { BlockTask, Choice, ChoiceTask, MeetTask, Picture } from '../task.ts'
import { letterBlocks, scramble } from './blocks.ts'
import { findPicture, WALKED_CHOICES } from './plan.ts'

/** The activities, with Choose split by its direction. */
export type Exercise = Exclude<Activity, 'choose'> | 'choose-term' | 'choose-meaning'

export const activityOf = (exercise: Exercise): Activity =>
  exercise === 'choose-term' || exercise === 'choose-meaning' ? 'choose' : exercise

type Draft<T> = T extends unknown ? Omit<T, 'index' | 'heading'> & { heading?: string } : never

interface Maker {
  /** Whether the entry has what this exercise needs. */
  suits(item: number): boolean
  make(item: number, random: Random): Draft<MeetTask | ChoiceTask | BlockTask>
}

const phraseOf = (text: string | undefined, lang: string): Phrase | undefined =>
  text ? { text, lang } : undefined

const WRONG_CHOICES = WALKED_CHOICES.count - 1
/** Blocks that are not in the word make it harder to guess. */
const SPARE_BLOCKS = 3
/** Two rows on a phone. */
const MAX_BLOCKS_WITH_SPARES = 12

/** A sentence has its own article or `to`. The choices keep theirs only if two would then be alike. */
function withoutLeads(task: Draft<ChoiceTask>): Draft<ChoiceTask> {
  const choices = task.choices.map((choice) => ({ ...choice, text: withoutLead(choice.text) }))
  return new Set(choices.map(({ text }) => text)).size === choices.length
    ? { ...task, choices }
    : task
}

export const headingOf = (exercise: Exercise): string => ACTIVITY_NAMES[activityOf(exercise)]

/** How each exercise is made from an entry. */
export function createExercises(list: WordList, mode: RunOptions['mode']): Record<Exercise, Maker> {
  const { entries, lang, meaningLang = lang } = list
  const distractors = findDistractors(list)
  const at = (item: number): Entry => entries[item] as Entry
  const termOf = (item: number): Phrase => ({ text: at(item).term, lang })
  const hasClue = (item: number): boolean => Boolean(at(item).meaning ?? at(item).picture)

  const meaningOf = (item: number): Phrase | undefined => phraseOf(at(item).meaning, meaningLang)

  /** Where a picture is the only clue, a screen reader must be told something. */
  function pictureOf(item: number): Picture | undefined {
    const { picture, meaning, term } = at(item)
    return findPicture(picture, meaning ? '' : term)
  }

  const clueOf = (item: number): Phrase | undefined =>
    phraseOf(clueMeaningOf(at(item)), meaningLang)

  /** Its sound, beside its gapped example if it has one, which tells `their` from `there`. */
  const soundOf = (item: number): Pick<ChoiceTask, 'prompt' | 'heard'> => ({
    heard: termOf(item),
    prompt: phraseOf(findGap(at(item))?.text, lang),
  })

  /** What stands for the term: its meaning and picture, or else its sound. */
  const cluesOf = (item: number): Pick<ChoiceTask, 'prompt' | 'picture' | 'heard'> =>
    hasClue(item) ? { prompt: clueOf(item), picture: pictureOf(item) } : soundOf(item)

  function choose(item: number, side: Side, random: Random): Draft<ChoiceTask> {
    function choiceOf(value: number): Choice {
      const { url, description } = (side === 'picture' && pictureOf(value)) || {}
      const phrase = side === 'term' ? termOf(value) : (meaningOf(value) ?? termOf(value))
      const shown = description ? { text: description } : phrase
      return { ...shown, value, isRight: value === item, pictureUrl: url }
    }
    const items = [item, ...distractors.pick(item, side, WRONG_CHOICES, random)]
    return {
      kind: 'choice',
      choices: random.shuffle(items).map(choiceOf),
      spokenAnswer: termOf(item),
    }
  }

  const offers = (item: number, side: Side): boolean =>
    at(item)[side] !== undefined &&
    (side !== 'picture' || mode !== 'projector') &&
    distractors.has(item, side)
  const firstSide = (item: number, ...sides: Side[]): Side | undefined =>
    sides.find((side) => offers(item, side))

  function spell(item: number, word: string, spare: number, random: Random): Draft<BlockTask> {
    const others = distractors.pick(item, 'term', 2, random).map((other) => at(other).term)
    const room = Math.max(0, MAX_BLOCKS_WITH_SPARES - word.length)
    const blocks = letterBlocks(
      word,
      others.join(''),
      Math.min(mode === 'test' ? SPARE_BLOCKS : spare, room),
      random,
    )
    const accepted = [word, ...distractors.synonyms(item)] as const
    return { kind: 'spell', accepted, blocks, lang, spokenAnswer: termOf(item) }
  }

  return {
    meet: {
      suits: () => true,
      make(item) {
        const example = phraseOf(at(item).example, lang)
        const [prompt, clue, picture] = [termOf(item), meaningOf(item), pictureOf(item)]
        return { kind: 'meet', prompt, clue, picture, example }
      },
    },
    'choose-meaning': {
      suits: (item) => firstSide(item, 'meaning', 'picture') !== undefined,
      make: (item, random) => ({
        ...choose(item, firstSide(item, 'meaning') ?? 'picture', random),
        prompt: termOf(item),
      }),
    },
    'choose-term': {
      suits: (item) => hasClue(item) && offers(item, 'term'),
      make: (item, random) => ({ ...choose(item, 'term', random), ...cluesOf(item) }),
    },
    listen: {
      suits: (item) => offers(item, 'term'),
      make(item, random) {
        const side = firstSide(item, 'picture', 'meaning') ?? 'term'
        return {
          ...choose(item, side, random),
          ...(side === 'term' ? soundOf(item) : { heard: termOf(item) }),
        }
      },
    },
    walk: {
      suits: (item) => offers(item, 'term'),
      make(item, random) {
        const task = choose(item, 'term', random)
        const isWalked = task.choices.every(({ text }) => text.length <= WALKED_CHOICES.length)
        return { ...task, ...cluesOf(item), isWalked }
      },
    },
    gap: {
      suits: (item) => findGap(at(item)) !== undefined && (hasClue(item) || canSpell(at(item))),
      make(item, random) {
        const { text = '', answer = '' } = findGap(at(item)) ?? {}
        // Many words may fit a sentence. A meaning, a picture or the word's letters leave only one.
        const isChosen = hasClue(item) && offers(item, 'term')
        return {
          ...(isChosen
            ? withoutLeads(choose(item, 'term', random))
            : spell(item, answer, 0, random)),
          prompt: { text, lang },
          clue: clueOf(item),
          picture: pictureOf(item),
          spokenAnswer: { text: at(item).example ?? '', lang },
        }
      },
    },
    order: {
      suits: (item) => canOrder(at(item)),
      make(item, random) {
        const words = exampleWordsOf(at(item))
        const text = words.join(' ')
        const shown = {
          prompt: termOf(item),
          picture: pictureOf(item),
          spokenAnswer: { text, lang },
        }
        return { ...shown, kind: 'order', accepted: [text], blocks: scramble(words, random), lang }
      },
    },
    spell: {
      suits: (item) => canSpell(at(item)),
      make: (item, random) => ({
        ...spell(item, spelledFormOf(at(item)), 0, random),
        ...cluesOf(item),
      }),
    },
    dictation: {
      suits: (item) => canSpell(at(item)),
      make: (item, random) => ({
        ...spell(item, spelledFormOf(at(item)), SPARE_BLOCKS, random),
        ...cluesOf(item),
        heard: termOf(item),
      }),
    },
  }
}
