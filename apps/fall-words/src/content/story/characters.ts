/** Zib sorts lost post on a small green moon. Oona keeps the lighthouse on a comet. */
export const NAMES = { zib: 'Zib', oona: 'Oona' } as const

export type Character = keyof typeof NAMES
export type Mood = 'happy' | 'love' | 'shy' | 'sad' | 'amazed' | 'sly'

export interface Message {
  who: Character
  mood: Mood
  text: string
}

/** What one won level adds to the story. */
export type Exchange = readonly Message[]

export const zib = (mood: Mood, text: string): Message => ({ who: 'zib', mood, text })
export const oona = (mood: Mood, text: string): Message => ({ who: 'oona', mood, text })
