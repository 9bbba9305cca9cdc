import { openEnvelope } from '@lexicade/engine-core/versioned'
import { expect, test } from 'vitest'
import version1 from './fixtures/settings-v1.json'
import { settingsFormat } from './settings.ts'

test('settings of version 1 open whole', () => {
  expect(openEnvelope(settingsFormat, version1)).toEqual({ status: 'ok', data: version1.data })
})
