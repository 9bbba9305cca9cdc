import { addDays, dayNumber, type IsoDate } from '@lexicade/engine-core/calendar'

const LONGEST_MONTH = 31

/** A month is named by its first day. */
export function monthOf(date: IsoDate): IsoDate {
  return `${date.slice(0, 'YYYY-MM'.length)}-01`
}

export const monthBefore = (month: IsoDate): IsoDate => monthOf(addDays(month, -1))
export const monthAfter = (month: IsoDate): IsoDate => monthOf(addDays(month, LONGEST_MONTH))

export function daysOf(month: IsoDate): IsoDate[] {
  const length = dayNumber(monthAfter(month)) - dayNumber(month)
  return Array.from({ length }, (_, day) => addDays(month, day))
}
