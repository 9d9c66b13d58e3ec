// The application form's values, and the request that they make.
import type { BodyAt } from '@/shared/api/types'
import { site } from '@/shared/site'
import type { NewShop } from './newShop'

export type ApplicationBody = BodyAt<'/merchant/applications', 'post'>
export type Licence = NonNullable<ApplicationBody['licence']>
type BranchBody = NonNullable<ApplicationBody['branches']>[number]

/** It holds both a new shop and a claimed one, so that nothing typed is lost by a look at the other kind. */
export interface Branch extends NewShop {
  kind: 'open' | 'claim'
  shopId?: number
}

export interface ApplicationForm {
  /** Empty for a new merchant. */
  merchantId: number | ''
  licence: Licence
  branches: Branch[]
  contact: string
  note: string
}

export const maxBranches = 20

export function branchOf({ shopId, name = '', typeId, address = '', x = site().x, y = site().y }: BranchBody): Branch {
  return { kind: shopId ? 'claim' : 'open', shopId, name, typeId: typeId ?? '', address, x, y }
}

export function formOf(body: Partial<ApplicationBody>): ApplicationForm {
  return {
    merchantId: body.merchantId ?? '',
    licence: { legalName: '', creditCode: '', licenceImage: '', ...body.licence },
    branches: [body, ...(body.branches ?? [])].map(branchOf),
    contact: body.contact ?? '',
    note: body.note ?? '',
  }
}

function branchBodyOf({ kind, shopId, name, typeId, address, x, y }: Branch): BranchBody {
  return kind === 'claim' ? { shopId } : { name, typeId: Number(typeId), address, x, y }
}

function licenceBodyOf(licence: Licence): Licence {
  // A code is often copied in groups, or typed on a Chinese keyboard.
  const creditCode = licence.creditCode.normalize('NFKC').replace(/[\s-]/g, '').toUpperCase()
  return { ...licence, creditCode, licenceUntil: licence.licenceUntil || undefined }
}

export function bodyOf({ merchantId, licence, branches, contact, note }: ApplicationForm): ApplicationBody {
  const [first, ...further] = branches.map(branchBodyOf)
  const merchant = merchantId ? { merchantId } : { licence: licenceBodyOf(licence) }
  return { ...first, ...merchant, branches: further.length > 0 ? further : undefined, contact, note }
}
