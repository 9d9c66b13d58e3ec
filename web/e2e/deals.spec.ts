import type { Page } from '@playwright/test'
import gcoord from 'gcoord'
import { expect, test } from './fixtures'
import { returnToPage } from './fixtures/network'

async function standAt(page: Page, y: number): Promise<void> {
  const [longitude, latitude] = gcoord.transform([116.4, y], gcoord.GCJ02, gcoord.WGS84)
  await page.context().grantPermissions(['geolocation'])
  await page.context().setGeolocation({ longitude, latitude })
}

test("a shop's card leads to its best deal, with its items, terms and nearest branch, until it is sold out", async ({ page, backend, store, shopper }) => {
  const branch = await store.addBranch('Mill Lane tea room', 39.95)
  const meal = await store.publish('Lunch for two', {
    items: [{ name: 'Dumplings', count: 2, price: 3000 }, { name: 'Oolong', count: 1, price: 4000 }],
    useHours: '周一至周五 11:00-14:00',
    blackoutDates: ['2099-10-01', '2099-10-02', '2099-10-03', '2099-12-25'],
    validDays: 30,
    shopIds: [branch],
    stock: 3,
  })
  await standAt(page, 39.95)
  await page.goto(`/app/search?q=${store.name}`)
  await page.getByRole('link', { name: '¥40 ¥100 Lunch for two' }).click()
  await expect(page).toHaveURL(`/app/deals/${meal.id}`)
  await expect(page.getByRole('region', { name: 'What you get' }).getByRole('listitem')).toHaveText([/Dumplings.*2.*¥60/, /Oolong.*1.*¥40/])
  const terms = page.getByRole('region', { name: 'Terms' })
  for (const words of ['Valid for 30 days from purchase', 'Only Mon–Fri 11:00-14:00', 'Not on 2099-10-01 to 2099-10-03, 2099-12-25']) await expect(terms).toContainText(words)
  await expect(page.getByRole('region', { name: 'Where to use it' }).getByRole('link')).toHaveText([/Mill Lane tea room.*\d m/, /Tea house.*5\.6 km/])

  const more = page.getByRole('button', { name: 'One more' })
  await more.click()
  await page.getByRole('button', { name: 'Add to cart' }).click()
  await expect(page.getByRole('link', { name: 'Cart, 2 vouchers' })).toBeVisible()
  await more.click()
  await expect(more).toBeDisabled()
  await page.getByRole('button', { name: 'Buy', exact: true }).click()
  await expect(page.getByRole('dialog').getByRole('status')).toContainText('¥120')
  await page.getByRole('button', { name: 'Place order' }).click()
  await page.getByRole('button', { name: 'Pay all (¥120)' }).click()
  await expect(page.getByRole('article', { name: meal.title })).toContainText(['Paid', 'Paid', 'Paid'])
  expect(await backend.call('GET', '/voucher-order/of/me', { as: shopper })).toHaveLength(3)

  await page.getByRole('button', { name: 'Show code' }).first().click()
  await expect(page.getByRole('region', { name: 'Voucher code' })).toContainText('3 uses')
  await expect(page.getByRole('region', { name: 'Where to use it' }).getByRole('link')).toHaveCount(2)
  await page.getByRole('link', { name: /^Lunch for two/ }).click()
  await expect(page.getByRole('button', { name: 'Sold out' })).toBeDisabled()
  await page.getByRole('link', { name: /^Cart/ }).click()
  await expect(page.getByRole('article', { name: meal.title })).toContainText('Sold out')
})

test('a flash sale is bought on its own page', async ({ page, backend, shopper }) => {
  const sale = await backend.newSale({ stock: 3 })
  await page.goto(`/app/shops/${sale.shopId}`)
  await page.getByRole('article', { name: sale.title }).getByRole('link').click()
  await expect(page).toHaveURL(`/app/deals/${sale.id}`)
  await page.getByRole('button', { name: 'Grab it' }).click()
  await expect(page.getByRole('dialog')).toContainText('You got it!')
  await page.getByRole('button', { name: 'Close' }).click()
  await expect(page.getByRole('button', { name: 'Yours' })).toBeVisible()
  await expect(page.getByLabel('Count', { exact: true })).toHaveCount(0)
  expect(await backend.call('GET', '/voucher-order/of/me', { as: shopper })).toMatchObject([{ voucherId: sale.id }])
})

test('a card counts its visits, refunds the rest, and a user of the deal reviews it', async ({ page, backend, store, shopper }) => {
  const card = await store.publish('Coffee card', { uses: 10 })
  const order = await store.sell(shopper, card)
  await page.goto(`/app/orders/${order.id}`)
  await expect(page.getByText('10 of 10 visits left')).toBeVisible()
  await store.redeem(order)
  await returnToPage(page)
  await expect(page.getByText('9 of 10 visits left')).toBeVisible()
  await expect(page.getByRole('region', { name: 'History' })).toContainText(store.name)

  await page.getByRole('button', { name: 'Get a refund' }).click()
  await page.getByRole('dialog', { name: 'Get ¥36 back for the 9 visits left?' }).getByRole('button', { name: 'Get a refund' }).click()
  await expect(page.getByText('¥36 has been returned to you.')).toBeVisible()

  const regular = await backend.newUser()
  const second = await store.sell(regular, card)
  await backend.call('POST', '/redeem', { as: store.owner, body: { code: second.code, count: 10 } })
  await backend.call('POST', '/review', { as: regular, body: { shopId: store.id, stars: 5, text: 'Ten good cups' } })
  await backend.call('POST', '/review', { as: await backend.newUser(), body: { shopId: store.id, stars: 2, text: 'Only walked past' } })
  await page.goto(`/app/deals/${card.id}`)
  await expect(page.getByRole('region', { name: 'Reviews by those who used it' }).getByRole('article')).toContainText(['Ten good cups'])
  await expect(page.getByText('Only walked past')).toHaveCount(0)
  await page.goto('/app/inbox')
  await expect(page.getByRole('link', { name: 'A visit of “Coffee card” has been used' })).toHaveAttribute('href', `/app/orders/${order.id}`)
})
