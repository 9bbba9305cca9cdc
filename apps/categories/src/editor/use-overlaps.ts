import { useShell } from '@lexicade/ui-kit/context'
import { downloadJson } from '@lexicade/ui-kit/download-json'
import type { PuzzleGroup } from '@lexicade/word-data/puzzle'
import { useEffect, useState } from 'preact/hooks'
import * as v from 'valibot'
import { bankSchema } from '../content/bank.ts'
import { BANK_PATH } from '../content/schedule.ts'
import { indexBank, type BankIndex } from '../rules/generator/bank-index.ts'
import { findOverlaps, type Overlap } from './overlaps.ts'

/** The bank downloads once two groups have words. Until it has, there are no warnings. */
export function useOverlaps(groups: readonly PuzzleGroup[]): Overlap[] {
  const url = useShell().urlOf(BANK_PATH)
  const [bank, setBank] = useState<BankIndex>()
  const isWanted = !bank && groups.filter(({ words }) => words.some(Boolean)).length > 1
  useEffect(() => {
    if (!isWanted) return
    downloadJson(url)
      .then((json) => setBank(indexBank(v.parse(bankSchema, json))))
      // The warnings are only advice, so the maker carries on without them.
      .catch(() => undefined)
  }, [isWanted, url])
  return bank ? findOverlaps(groups, bank) : []
}
