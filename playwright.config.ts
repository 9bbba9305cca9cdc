export { default } from './packages/config/src/playwright.ts'
