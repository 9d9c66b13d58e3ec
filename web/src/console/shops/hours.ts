/** Whether the "open now" filter can make sense of this text. A closing time may run past midnight, as in 18:00-26:00. */
export function areHoursReadable(hours: string): boolean {
  const times = [...hours.matchAll(/(?:^|\D)(\d{1,2})[:：](\d{2})(?::\d{2})?/g)].map(([, hour, minute]) => ({ hour: Number(hour), minute: Number(minute) }))
  if (times.length === 0) return /24|全天/.test(hours)
  const isTime = ({ hour, minute }: (typeof times)[number], index: number): boolean => minute < 60 && hour < (index % 2 === 0 ? 24 : 48)
  return times.length % 2 === 0 && times.every(isTime)
}
