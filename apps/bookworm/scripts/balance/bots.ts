import { casual, good, type Bot } from '../../src/rules/bots.ts'

export type { Bot }

const CARELESS_LENGTH = 4

/** Plays any short common word, and never looks at the fire. */
const careless: Bot = ({ commonWords, random }) =>
  random.shuffle(commonWords.filter(({ word }) => word.length <= CARELESS_LENGTH))[0]

export const BOTS = { careless, casual, good }
