import { expect, test } from './fixtures'
import { confirm } from './fixtures/console'
import type { Order } from './fixtures/store'
import { lookUp } from './fixtures/till'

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

test('the unused part of a card is collected at the shop', async ({ page, backend, store, shopper }) => {
  const order = await store.sell(shopper, await store.publish('Coffee card', { uses: 4 }))
  await store.redeem(order)
  await page.goto(`/app/orders/${order.id}`)
  await page.getByRole('button', { name: 'Get a refund' }).click()
  await page.getByRole('dialog', { name: 'Collect ¥30 at the shop for the 3 visits left?' }).getByRole('button', { name: 'Get a refund' }).click()
  await expect(page.getByText('You paid at the shop, so ask there for your ¥30.')).toBeVisible()
  await backend.call('POST', `/admin/orders/${order.id}/refunded`, { as: store.owner })
  await expect(page.getByText('The shop has paid ¥30 back to you.')).toBeVisible()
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

test("a card is paid for at its first visit, and the owner records the rest's refund", async ({ page, backend, store, logInAs }) => {
  const buyer = await backend.newUser()
  const { id, code } = await store.sell(buyer, await store.publish('Coffee card', { uses: 10 }))
  await logInAs(store.owner)
  await page.goto('/app/till')
  await lookUp(page, code)
  await expect(page.getByText('Collect from the customer ¥40')).toBeVisible()
  await page.getByRole('button', { name: 'Redeem', exact: true }).click()
  await page.getByRole('button', { name: 'Next customer' }).press('Enter')
  await lookUp(page, code)
  await expect(page.getByRole('region', { name: 'Coffee card' })).toContainText(/Nothing to collect.*9 of 10 visits left/)

  await backend.call('POST', `/voucher-order/${id}/refund`, { as: buyer })
  await page.goto('/app/console/orders')
  const row = page.getByRole('row', { name: id })
  await expect(row).toContainText(/Refunding\s*1 of 10 visits used/)
  await row.getByRole('button', { name: 'Record refund' }).click()
  await expect(page.getByRole('dialog')).toContainText('been given ¥36 for the unused part?')
  await confirm(page, 'Record refund')
  await expect(row).toContainText('Refunded')
  await row.getByRole('button', { name: 'History' }).click()
  await expect(page.getByRole('dialog').getByRole('listitem')).toContainText(['Order placed', `Visit 1 ${store.name}`, 'Refund requested', 'Money returned'])
})
