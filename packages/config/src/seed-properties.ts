import { configureGlobal } from 'fast-check'

// One seed for every property test, so that a failure happens again on any machine.
configureGlobal({ seed: 1 })
