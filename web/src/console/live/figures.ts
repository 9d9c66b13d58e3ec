export const figures = [
  { key: 'accepted', colour: '#ea4f1b' },
  { key: 'stored', colour: '#12925a' },
  { key: 'left', colour: '#3577d4' },
  { key: 'backlog', colour: '#8b55d6' },
] as const

/** The figures at one moment, in epoch milliseconds by the server's clock. */
export type Sample = { at: number } & Record<(typeof figures)[number]['key'], number>
