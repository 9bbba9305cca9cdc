export { default } from './packages/config/src/vitest.ts'
