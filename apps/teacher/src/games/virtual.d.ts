declare module 'virtual:games' {
  const games: readonly { id: string; title: string; picture: string }[]
  export default games
}
