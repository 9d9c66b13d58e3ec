import type { Page } from '@playwright/test'
import { expect, test } from './fixtures'
import { loseReplies } from './fixtures/network'
import { Store } from './fixtures/store'

async function lookUp(page: Page, code: string): Promise<void> {
  await page.getByLabel('Or type the code').fill(code)
  await page.keyboard.press('Enter')
}

test('a cashier redeems a typed code by keyboard, and only once', async ({ page, backend, store, logInAs }) => {
  const buyer = await backend.newUser()
  const { code } = await store.sell(buyer, await store.publish('Tea'))
  const cashier = await store.hireCashier()
  await logInAs(cashier)
  await page.goto('/app/me')
  await page.getByRole('link', { name: 'Redeem vouchers' }).click()
  await lookUp(page, `${code.slice(0, 4)} ${code.slice(4)}`)
  const slip = page.getByRole('region', { name: 'Tea' })
  await expect(slip).toContainText(buyer.nickName)
  await expect(slip).toContainText('Nothing to collect')
  await expect(slip).toBeFocused()

  await page.keyboard.press('Tab')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('heading', { name: 'Redeemed' })).toBeVisible()
  await page.keyboard.press('Tab')
  await page.keyboard.press('Enter')
  await expect(page.getByLabel('Or type the code')).toBeFocused()
  await page.keyboard.type(`${code}\n`)
  await expect(page.getByRole('alert')).toHaveText(new RegExp(`It was redeemed on [\\d-]+ [\\d:]+ by ${cashier.nickName}`))
})

test('each refusal says why', async ({ page, backend, store, logInAs }) => {
  const buyer = await backend.newUser()
  const rival = await Store.open(backend)
  const elsewhere = await rival.sell(buyer, await rival.publish('Coffee'))
  const early = await store.sell(buyer, await store.publish('Cake', { useFrom: new Date(Date.now() + 86_400_000) }))
  const refunded = await store.sell(buyer, await store.publish('Tea'))
  await backend.call('POST', `/voucher-order/${refunded.id}/refund`, { as: buyer })
  await logInAs(store.owner)
  await page.goto('/app/till')

  const reasons = {
    '000000000000': 'There is no such code',
    [elsewhere.code]: 'This voucher is for another shop',
    [early.code]: 'It can be used from',
    [refunded.code]: 'returned for a refund',
  }
  for (const [code, reason] of Object.entries(reasons)) {
    await lookUp(page, code)
    await expect(page.getByRole('alert')).toContainText(reason)
  }
})

test('a redemption whose reply is lost succeeds on retry, even after a reload', async ({ page, backend, store, logInAs, expectedFailures }) => {
  expectedFailures.push(/ERR_CONNECTION_RESET.*\/api\/redeem$/)
  const { code } = await store.sell(await backend.newUser(), await store.publish('Tea'))
  await logInAs(store.owner)
  const reconnect = await loseReplies(page, '**/api/redeem')
  await page.goto('/app/till')
  await lookUp(page, code)
  await page.getByRole('button', { name: 'Redeem', exact: true }).click()
  await expect(page.getByRole('alert')).toContainText('No answer came')

  reconnect()
  await page.reload()
  await page.getByRole('button', { name: 'Check again' }).click()
  await expect(page.getByRole('heading', { name: 'Redeemed' })).toBeVisible()
})

test('without a camera, the till asks for the code to be typed', async ({ page, store, logInAs }) => {
  await logInAs(store.owner)
  await page.goto('/app/till')
  await page.getByRole('button', { name: 'Scan a QR code' }).click()
  await expect(page.getByRole('alert')).toContainText(/camera.*type the code/i)
})

test('someone who works at no shop gets no till', async ({ page, backend, logInAs }) => {
  await logInAs(await backend.newUser())
  await page.goto('/app/till')
  await expect(page.getByText('This is for the staff of a shop.')).toBeVisible()
  await expect(page.getByLabel('Or type the code')).toHaveCount(0)
})
