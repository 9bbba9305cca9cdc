import { localDate } from '@lexicade/engine-core/calendar'
import { afterEach, describe, expect, it, vi } from 'vitest'
import { BANK_PATH, dailyNumber, dailyShardPath, dateOfDaily, levelShardPath } from './schedule.ts'

const HOUR_MS = 3_600_000

function dailyAt(moment, zone) {
  vi.stubEnv('TZ', zone)
  return dailyNumber(localDate(new Date(moment)))
}

afterEach(() => vi.unstubAllEnvs())

describe('the daily for a moment', () => {
  it('counts from 1 December 2026, and gives puzzle 1 before that', () => {
    expect(['1999-12-31', '2026-11-30', '2026-12-01', '2027-11-30'].map(dailyNumber)).toEqual([
      1, 1, 1, 365,
    ])
    expect(dateOfDaily(dailyNumber('2028-02-29'))).toBe('2028-02-29')
  })

  it('turns over at local midnight', () => {
    expect(dailyAt('2026-12-24T23:59:59.999+05:45', 'Asia/Kathmandu')).toBe(24)
    expect(dailyAt('2026-12-25T00:00:00.000+05:45', 'Asia/Kathmandu')).toBe(25)
  })

  // Santiago skips midnight itself, and Lord Howe moves by half an hour.
  it.each(['Europe/London', 'America/New_York', 'America/Santiago', 'Australia/Lord_Howe'])(
    'never skips or goes back through a year of clock changes in %s',
    (zone) => {
      vi.stubEnv('TZ', zone)
      const start = new Date(2026, 11, 1).getTime()
      const hourly = Array.from({ length: 365 * 24 }, (_, hour) =>
        dailyNumber(localDate(new Date(start + hour * HOUR_MS))),
      )
      expect(hourly).toEqual(hourly.toSorted((a, b) => a - b))
      expect(new Set(hourly).size).toBe(365)
      const hoursInDays = [...new Set(hourly)].map(
        (day) => hourly.lastIndexOf(day) - hourly.indexOf(day) + 1,
      )
      expect(new Set(hoursInDays)).toEqual(new Set([23, 24, 25]))
    },
  )

  it('follows a traveller’s own calendar', () => {
    const zones = ['Pacific/Pago_Pago', 'Europe/Paris', 'Pacific/Kiritimati']
    expect(zones.map((zone) => dailyAt('2026-12-25T10:30:00Z', zone))).toEqual([24, 25, 26])
  })
})

describe('shard paths', () => {
  it('holds ten levels a file', () => {
    expect([1, 10, 11, 60].map(levelShardPath)).toEqual(
      ['01', '01', '11', '51'].map((first) => `puzzles/levels-${first}.json`),
    )
  })

  it('holds a month a file, then turns to the bank', () => {
    expect(['2020-06-01', '2028-01-02', '2028-01-03'].map(dailyShardPath)).toEqual([
      'puzzles/daily-2026-12.json',
      'puzzles/daily-2028-01.json',
      BANK_PATH,
    ])
  })
})
