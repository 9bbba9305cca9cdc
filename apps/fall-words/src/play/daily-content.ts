import type { IsoDate } from '@lexicade/engine-core/calendar'
import { loadDaily, type Daily } from '../content/daily/schedule.ts'
import type { DailyResult } from '../rules/daily-result.ts'
import { createDailyStep, triesIn } from '../rules/daily.ts'
import type { LevelRules } from '../rules/level-rules.ts'
import { resumeRound, startRound } from '../rules/round-state.ts'

interface DailyContent {
  key: string
  level: Daily
  rules: LevelRules<DailyResult>
}

export async function loadDailyContent(date: IsoDate): Promise<DailyContent> {
  const level = await loadDaily(date)
  const rules: DailyContent['rules'] = {
    step: createDailyStep(level),
    start: () => startRound(level),
    resume: (saved) => resumeRound(saved, level),
    resultOf: (state) => (state.status === 'won' ? { tries: triesIn(state) } : undefined),
  }
  return { key: level.id, level, rules }
}
