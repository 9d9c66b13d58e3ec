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

test('an order says where and when to use it, and never talks of refunds', async ({ page, backend, store, shopper }) => {
  await backend.call('PUT', '/shop', { as: store.owner, body: { id: store.id, phone: '0571-88886666', openHours: '10:00-22:00' } })
  await page.goto(`/app/orders/${await store.order(shopper, await store.publish('Tea'))}`)
  await expect(page.getByText('1 Canal Street')).toBeVisible()
  await expect(page.getByText('10:00-22:00')).toBeVisible()
  await expect(page.getByRole('link', { name: '0571-88886666' })).toHaveAttribute('href', 'tel:057188886666')

  await page.getByRole('button', { name: 'Cancel order' }).click()
  await page.getByRole('dialog').getByRole('button', { name: 'Cancel order' }).click()
  await expect(page.getByText('you owe nothing')).toBeVisible()
  await expect(page.getByRole('main')).not.toContainText(/refund|returned/i)
})
