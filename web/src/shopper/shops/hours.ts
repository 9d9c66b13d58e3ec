import { toSiteTime } from '@/shared/clock'

/** How often a screen asks again whether a shop is open. */
export const hoursTickMs = 5000

function minutesIn(text: string): number[] {
  return [...text.matchAll(/(?:^|\D)(\d{1,2})[:：](\d{2})(?::\d{2})?/g)].map(
    ([, hour, minute]) => (Number(hour) * 60 + Number(minute)) % (24 * 60),
  )
}

/** Reads free text like "11:00-14:00, 17:00-02:00" as the server's open-now filter does; undefined if it cannot. */
export function isOpenAt(hours: string, epochMs: number): boolean | undefined {
  const times = minutesIn(hours)
  if (times.length < 2) return /24|全天/.test(hours) || undefined

  const [now = 0] = minutesIn(toSiteTime(epochMs))
  return times.some((opens, index) => {
    const closes = times[index + 1]
    if (index % 2 === 1 || closes === undefined) return false
    return opens < closes ? opens <= now && now < closes : opens <= now || now < closes
  })
}
