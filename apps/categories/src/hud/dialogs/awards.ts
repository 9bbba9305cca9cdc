import type { Award } from '@lexicade/ui-kit/awards'
import { calendarIcon } from '@lexicade/ui-kit/icons'
import { groupColour, PALETTE } from '../../view/palette.ts'

export const endlessIcon =
  'M12 12C10 9 8.5 8 6.5 8a4 4 0 000 8c2 0 3.5-1 5.5-4s3.5-4 5.5-4a4 4 0 010 8c-2 0-3.5-1-5.5-4z'
const peakIcon = 'M3 20l9-12 9 12zM12 8V3l4 1.5L12 6'

export const HARDEST_FIRST: Award = {
  name: 'Hardest first',
  note: 'A win that began with group 4',
  icon: peakIcon,
  colour: groupColour(3),
}

export const PERFECT_WEEK: Award = {
  name: 'Perfect week',
  note: 'Three stars daily, Monday to Sunday',
  icon: calendarIcon,
  colour: PALETTE.title,
}
