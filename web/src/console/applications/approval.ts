import type { ApplicationRow } from '../types'
import { t } from './texts'

export type AppliedShop = NonNullable<ApplicationRow['branches']>[number]

/** The first shop of an application to open or claim some, and its further branches. */
export function shopsOf(application: ApplicationRow): AppliedShop[] {
  return [application, ...(application.branches ?? [])]
}

function effectOf(application: ApplicationRow): string {
  const { kind, name: shop, nickName: name, presentName = '', merchantId } = application
  const n = shopsOf(application).length
  if (kind === 'rename') return t('confirmRename', { shop, presentName })
  if (kind === 'licence') return t('confirmLicence', { shop })
  if (merchantId) return t('confirmBranches', { name, n })
  if (n > 1) return t('confirmChain', { shop, name, n })
  return t(kind === 'open' ? 'confirmOpen' : 'confirmClaim', { shop, name })
}

/** What approving does, with a warning if it may add a shop that is already there. */
export function approvalQuestion(application: ApplicationRow): string {
  const shops = [...new Set(application.duplicates.map(({ name }) => name))].join(t('comma'))
  return shops ? `${effectOf(application)} ${t('duplicateWarning', { shops })}` : effectOf(application)
}
