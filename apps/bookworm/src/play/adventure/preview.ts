import { computed, type ReadonlySignal } from '@preact/signals'
import type { Page } from '../../content/adventure/page.ts'
import { forecast, type Forecast } from '../../rules/adventure/forecast.ts'
import { asPageRound } from '../../rules/adventure/page-state.ts'
import type { RoundSession, Speller } from '../speller.ts'

/** What the chosen tiles would do, while they spell a word. */
export const previewOf = (
  page: Page,
  host: RoundSession,
  speller: Speller,
): ReadonlySignal<Forecast | undefined> =>
  computed(() =>
    speller.verdict.value.status === 'valid'
      ? forecast(page, asPageRound(host.state.value), speller.selection.value.path)
      : undefined,
  )
