import { defineSite } from '@lexicade/config/vite'

export default defineSite({ standsAlone: true })
