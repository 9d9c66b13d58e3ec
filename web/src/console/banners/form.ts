import { api, ApiError, dataOf } from '@/shared/api/client'
import type { BodyAt } from '@/shared/api/types'
import { serverNow, toSiteTime } from '@/shared/clock'
import { common } from '@/shared/texts'
import type { BannerRow } from '../types'

export type NamedDeal = BannerRow['vouchers'][number]

/** Times are to the minute, as their fields have them. The deals' ids are joined, since an edit compares plain values. */
export interface BannerForm {
  title: string
  subTitle: string
  image: string
  beginTime: string
  endTime: string
  voucherIds: string
}

const weekMs = 7 * 86_400_000
const toMinute = (time: string): string => time.slice(0, 16)

export function blankForm(): BannerForm {
  const now = serverNow()
  return { title: '', subTitle: '', image: '', beginTime: toMinute(toSiteTime(now)), endTime: toMinute(toSiteTime(now + weekMs)), voucherIds: '' }
}

export function formOf({ title, subTitle = '', image = '', beginTime, endTime, voucherIds = [] }: BannerRow): BannerForm {
  return { title, subTitle, image, beginTime: toMinute(beginTime), endTime: toMinute(endTime), voucherIds: voucherIds.join() }
}

export function idsIn(joined: string): number[] {
  return joined.split(',').filter(Boolean).map(Number)
}

export function changesOf({ beginTime, endTime, voucherIds, ...texts }: Partial<BannerForm>): BodyAt<'/admin/banners/{id}', 'put'> {
  return { ...texts, beginTime: beginTime && `${beginTime}:00`, endTime: endTime && `${endTime}:00`, voucherIds: voucherIds ? idsIn(voucherIds) : undefined }
}

export function bodyOf({ title, subTitle, image, beginTime, endTime, voucherIds }: BannerForm): BodyAt<'/admin/banners', 'post'> {
  return { title, subTitle: subTitle || undefined, image: image || undefined, beginTime: `${beginTime}:00`, endTime: `${endTime}:00`, voucherIds: idsIn(voucherIds) }
}

/** Only the table has a banner's revision. */
export async function readBanner(id: number): Promise<BannerRow> {
  const size = 50
  for (let current = 1; ; current += 1) {
    const { rows } = await dataOf(api.GET('/admin/banners', { params: { query: { current, size } } }))
    const banner = rows.find((row) => row.id === id)
    if (banner) return banner
    if (rows.length < size) throw new ApiError('not_found', common('notFound'), 200)
  }
}
