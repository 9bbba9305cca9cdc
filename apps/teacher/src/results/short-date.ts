import type { IsoDate } from '@lexicade/engine-core/calendar'
import { formatDate } from '@lexicade/engine-core/wording'

export const shortDate = (date: IsoDate): string =>
  formatDate(date, { day: 'numeric', month: 'short' })
