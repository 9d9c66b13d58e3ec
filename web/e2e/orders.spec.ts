import { expect, test } from './fixtures'
import type { Order } from './fixtures/store'

test('buying and paying gives a code, and the page follows its redemption', async ({ page, backend, store, shopper }) => {
  await store.publish('Tea', { rules: 'Not on <b>holidays</b>' })
  await page.goto(`/app/shops/${store.id}`)
  await page.getByRole('button', { name: 'Buy', exact: true }).click()
  await expect(page.getByRole('dialog')).toContainText('Not on <b>holidays</b>')
  await page.getByRole('button', { name: 'Place order' }).click()
  await expect(page.getByRole('timer')).toHaveText(/Pay within\s+00:1[45]:\d\d/)
  const code = page.getByRole('region', { name: 'Voucher code' })
  await expect(code).toHaveCount(0)

  await page.getByRole('button', { name: 'Pay ¥40' }).click()
  await expect(code.getByRole('img', { name: 'The code as a QR code' })).toBeVisible()
  const [order] = await backend.call<Order[]>('GET', '/voucher-order/of/me', { as: shopper })
  await expect(code).toContainText(`${order.code.slice(0, 4)} ${order.code.slice(4, 8)} ${order.code.slice(8)}`)

  await store.redeem(order)
  await expect(page.getByRole('heading', { name: 'Used' })).toBeVisible()
  await expect(code).toHaveCount(0)
  await expect(page.getByRole('region', { name: 'History' }).getByRole('listitem')).toContainText(['Order placed', 'Payment received', 'Redeemed at the shop'])
})

test("paying leaves for the provider's page, and on return the order follows its notice", async ({ page, backend, server, store, shopper }) => {
  const id = await store.order(shopper, await store.publish('Tea'))
  const url = `${server.url}/provider`
  await page.route(url, (route) => route.fulfill({ contentType: 'text/html', body: '<h1>Provider</h1>' }))
  await page.route('**/api/voucher-order/*/pay', (route) => route.fulfill({ json: { success: true, data: { url } } }))
  await page.goto(`/app/orders/${id}`)
  await page.getByRole('button', { name: 'Pay ¥40' }).click()
  await expect(page.getByRole('heading', { name: 'Provider' })).toBeVisible()

  await page.goBack()
  await expect(page.getByRole('heading', { name: 'Unpaid' })).toBeVisible()
  await backend.call('POST', `/voucher-order/${id}/pay`, { as: shopper })
  await expect(page.getByRole('region', { name: 'Voucher code' })).toBeVisible()
})

test('an unpaid order is cancelled only once that is confirmed', async ({ page, store, shopper }) => {
  await store.order(shopper, await store.publish('Tea'))
  await page.goto('/app/orders')
  await page.getByRole('article', { name: 'Tea' }).getByRole('button', { name: 'Go to payment' }).click()
  await page.getByRole('button', { name: 'Cancel order' }).click()
  await page.getByRole('button', { name: 'Keep the order' }).click()
  await expect(page.getByRole('heading', { name: 'Unpaid' })).toBeVisible()

  await page.getByRole('button', { name: 'Cancel order' }).click()
  await page.getByRole('dialog').getByRole('button', { name: 'Cancel order' }).click()
  await expect(page.getByRole('heading', { name: 'Cancelled' })).toBeVisible()
  await expect(page.getByRole('button', { name: 'Pay ¥40' })).toHaveCount(0)
})

test('a refund takes the code away', async ({ page, store, shopper }) => {
  const order = await store.sell(shopper, await store.publish('Tea'))
  await page.goto(`/app/orders/${order.id}`)
  await page.getByRole('button', { name: 'Get a refund' }).click()
  await page.getByRole('dialog').getByRole('button', { name: 'Get a refund' }).click()
  await expect(page.getByText('¥40 has been returned to you.')).toBeVisible()
  await expect(page.getByRole('region', { name: 'Voucher code' })).toHaveCount(0)
})

test('a refund that the till beats says why it failed', async ({ page, store, shopper }) => {
  const order = await store.sell(shopper, await store.publish('Tea'))
  await page.goto(`/app/orders/${order.id}`)
  await page.getByRole('button', { name: 'Get a refund' }).click()
  await store.redeem(order)
  await page.getByRole('dialog').getByRole('button', { name: 'Get a refund' }).click()
  await expect(page.getByRole('alert')).toContainText(/used|redeemed/)
  await expect(page.getByRole('heading', { name: 'Used' })).toBeVisible()
})

test('an order keeps the terms that it bought', async ({ page, backend, store, shopper }) => {
  const tea = await store.publish('Tea', { rules: 'Any day' })
  const order = await store.sell(shopper, tea)
  await backend.call('PUT', `/voucher/${tea.id}`, { as: store.owner, body: { title: 'Tea', rules: 'Mondays', payValue: 4500, actualValue: 10_000 } })
  await page.goto(`/app/orders/${order.id}`)
  await expect(page.getByText('Any day')).toBeVisible()
  await expect(page.getByText('¥40', { exact: true })).toBeVisible()
})
