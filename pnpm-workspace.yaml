packages:
  - packages/*
  - apps/*

# Lets `pnpm start` and `pnpm test` work in a fresh clone.
verifyDepsBeforeRun: install

# Lets scripts set variables in the same way on Windows.
shellEmulator: true

allowBuilds:
  esbuild: false

catalog:
  '@fontsource/m-plus-rounded-1c': ^5.2.0
  '@iconify-json/fluent-emoji-flat': ^1.2.0
  '@preact/signals': ^2.12.0
  '@types/three': ^0.188.0
  preact: ^11.3.0
  three: ^0.188.0
  uqr: ^0.1.3
  valibot: ^1.6.0
