import { expect, test } from './fixtures'
import type { Order } from './fixtures/store'

test.use({ payment: 'counter' })

test('without online payment, an order is reserved and has its code at once', async ({ page, backend, store, shopper }) => {
  await store.publish('Tea', { holdMinutes: 30 })
  await page.goto(`/app/shops/${store.id}`)
  await page.getByRole('button', { name: 'Buy', exact: true }).click()
  await expect(page.getByRole('dialog')).toContainText('Held for 30 minutes')
  await page.getByRole('button', { name: 'Place order' }).click()

  await expect(page.getByText('Show the code at the shop, and pay ¥40 there.')).toBeVisible()
  await expect(page.getByRole('img', { name: 'The code as a QR code' })).toBeVisible()
  await expect(page.getByRole('timer')).toHaveText(/Use within\s+00:(29|30):\d\d/)
  expect(await backend.call<Order[]>('GET', '/voucher-order/of/me', { as: shopper })).toMatchObject([{ status: 'reserved' }])
})

test('the till says what to collect', async ({ page, backend, store, logInAs }) => {
  const order = await store.sell(await backend.newUser(), await store.publish('Tea', { payValue: 3950 }))
  await logInAs(store.owner)
  await page.goto('/app/till')
  await page.getByLabel('Or type the code').fill(`\u200b${order.code}\t`)
  await page.getByRole('button', { name: 'Look up' }).click()
  await expect(page.getByText('Collect from the customer ¥39.50')).toBeVisible()
  await page.getByRole('button', { name: 'Redeem', exact: true }).click()
  await expect(page.getByRole('heading', { name: 'Redeemed' })).toBeVisible()
})
