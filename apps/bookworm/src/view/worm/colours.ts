export const SKIN = '#74cf3c'
export const DARK_SKIN = '#4fb02f'
export const BELLY = '#d9f08a'
