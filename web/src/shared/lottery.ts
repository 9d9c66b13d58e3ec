import type { Lottery } from './api/types'
import { fromSiteTime } from './clock'
import { defineTexts } from './i18n'

export type LotteryPhase = 'open' | 'drawing' | 'drawn'

export const lotteryPhaseName = defineTexts<LotteryPhase>('lotteryPhase', {
  open: ['进行中', 'Open'],
  drawing: ['开奖中', 'Drawing'],
  drawn: ['已开奖', 'Drawn'],
})

/** Entries end at the draw's time, even if the server has not yet closed the lottery. */
export function lotteryPhase({ status, drawTime }: Lottery, now: number): LotteryPhase {
  if (status === 'drawn') return 'drawn'
  return status === 'open' && now < fromSiteTime(drawTime) ? 'open' : 'drawing'
}
