export { default } from '@lexicade/config/playwright'
