import { InputError } from '@lexicade/engine-core/input-error'

/** What a pupil can do with a word, from meeting it to producing it. */
export const ACTIVITY_NAMES = {
  meet: 'Meet the word',
  choose: 'Choose',
  listen: 'Listen and choose',
  walk: 'Walk to the answer',
  gap: 'Fill the gap',
  order: 'Put the words in order',
  spell: 'Spell it',
  dictation: 'Listen and spell',
} as const

export type Activity = keyof typeof ACTIVITY_NAMES

export const ACTIVITIES = Object.keys(ACTIVITY_NAMES) as Activity[]
/** All that a lesson of written questions can do. */
export const LESSON_ACTIVITIES: readonly Activity[] = ['choose', 'walk']

/** How to run some material. It follows the material in a link, as `&test&do=spell.gap`. */
export interface RunOptions {
  /** By default a pupil practises, and hears after each answer whether it was right. */
  mode?: 'test' | 'projector'
  /** All of them by default. */
  activities?: readonly Activity[]
  /** The entries or questions to practise, counted from 0. All of them by default. */
  only?: readonly number[]
  /** The sites of the games that a pupil plays in turn, if this is one of several. */
  games?: readonly string[]
  /** Whether tiles catch fire, in a game that has fire. Off by default. */
  hasFire?: boolean
}

export function formatRunOptions({
  mode,
  activities = ACTIVITIES,
  only,
  games,
  hasFire,
}: RunOptions): string {
  const ticked = ACTIVITIES.filter((activity) => activities.includes(activity))
  return [
    mode && `&${mode}`,
    ticked.length < ACTIVITIES.length && `&do=${ticked.join('.')}`,
    hasFire && '&fire',
    games && `&games=${games.join('.')}`,
    only && `&only=${only.map((item) => item + 1).join('.')}`,
  ]
    .filter(Boolean)
    .join('')
}

/** Splits a link into that of its material, and its options. An unknown activity is an `InputError`. */
export function splitRunOptions(link: string): [material: string, options: RunOptions] {
  const start = link.indexOf('&', link.indexOf('#'))
  if (start < 0) return [link, {}]
  // A sentence may leave a full stop or a bracket behind the link.
  const query = new URLSearchParams(link.slice(start).replace(/\W+$/, ''))
  const listed = (name: string): string[] | undefined => query.get(name)?.split('.')
  const unknown = listed('do')?.find((name) => !Object.hasOwn(ACTIVITY_NAMES, name))
  if (unknown !== undefined) {
    throw new InputError(
      `This link names an activity that is not known here: “${unknown.slice(0, 20)}”. Part of it may be missing.`,
    )
  }
  const options: RunOptions = {
    mode: (['test', 'projector'] as const).find((mode) => query.has(mode)),
    activities: listed('do') as Activity[] | undefined,
    games: listed('games'),
    hasFire: query.has('fire') || undefined,
    only: listed('only')?.map((number) => Number(number) - 1),
  }
  return [link.slice(0, start), options]
}
