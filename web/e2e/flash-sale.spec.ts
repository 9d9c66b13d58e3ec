import type { Locator, Page } from '@playwright/test'
import { expect, test } from './fixtures'
import type { Sale, User } from './fixtures/backend'
import { returnToPage } from './fixtures/network'

const purchases = '**/api/voucher-order/seckill/*'
const droppedConnection = /ERR_CONNECTION_RESET.*\/api\/voucher-order\//

let buyer: User

test.beforeEach(async ({ backend, logInAs }) => {
  buyer = await backend.newUser()
  await logInAs(buyer)
})

async function openSale(page: Page, sale: Sale): Promise<Locator> {
  await page.goto(`/app/shops/${sale.shopId}`)
  return page.getByRole('article', { name: sale.title })
}

async function grab(page: Page, sale: Sale): Promise<Locator> {
  await (await openSale(page, sale)).getByRole('button', { name: 'Grab it' }).click()
  return page.getByRole('dialog')
}

test('a buyer wins, and finds the order', async ({ page, backend }) => {
  const sale = await backend.newSale({ stock: 3 })
  const outcome = await grab(page, sale)
  await expect(outcome).toContainText('You got it!')
  await expect(page.getByRole('article', { name: sale.title })).toContainText('2 left')

  const [order] = await backend.call<{ id: string }[]>('GET', '/voucher-order/of/me', { as: buyer })
  await outcome.getByRole('button', { name: 'Go to payment' }).click()
  await expect(page).toHaveURL(`/app/orders/${order.id}`)
  await expect(page.getByRole('heading', { name: 'Unpaid' })).toBeVisible()
})

test('the countdown follows the server, not a phone whose clock is a day fast', async ({ page, backend }) => {
  const sale = await backend.newSale({ stock: 3, opensInMs: 10 * 60_000 })
  await page.clock.install({ time: Date.now() + 86_400_000 })
  const card = await openSale(page, sale)
  await expect(card.getByRole('timer')).toHaveText(/Starts in\s+00:(09|10):\d\d/)
  await expect(card.getByRole('button', { name: 'Coming soon' })).toBeDisabled()

  await page.clock.setSystemTime(Date.now() + 86_400_000 + 11 * 60_000)
  await expect(card.getByRole('button', { name: 'Grab it' })).toBeEnabled()
})

test('a buyer who is beaten to the last one is told so', async ({ page, backend }) => {
  const sale = await backend.newSale({ stock: 1 })
  const rival = await backend.newUser()
  await page.route(purchases, async (route) => {
    await backend.call('POST', `/voucher-order/seckill/${sale.id}`, { as: rival })
    await route.continue()
  })

  await expect(await grab(page, sale)).toContainText('Not this time')
  await expect(page.getByRole('article', { name: sale.title })).toContainText('Sold out')
})

test('someone who has bought and paid on another device is told that they have one', async ({ page, backend }) => {
  const sale = await backend.newSale({ stock: 3 })
  let orderId = ''
  await page.route(purchases, async (route) => {
    orderId = await backend.call('POST', `/voucher-order/seckill/${sale.id}`, { as: buyer })
    await expect(() => backend.call('POST', `/voucher-order/${orderId}/pay`, { as: buyer })).toPass()
    await route.continue()
  })

  const outcome = await grab(page, sale)
  await expect(outcome).toContainText('You already have one')
  await expect(outcome).toContainText(`${orderId} · Paid`)
  await outcome.getByRole('button', { name: 'View order' }).click()
  await expect(page).toHaveURL(`/app/orders/${orderId}`)
})

test('a sale shows as mine on return, however many orders came after it', async ({ page, backend, store }) => {
  const sale = await backend.newSale({ stock: 3 })
  const card = await openSale(page, sale)
  await expect(card.getByRole('button', { name: 'Grab it' })).toBeVisible()
  const orderId = await backend.call<string>('POST', `/voucher-order/seckill/${sale.id}`, { as: buyer })
  await expect.poll(() => backend.call('GET', `/voucher-order/${orderId}`, { as: buyer })).toMatchObject({ status: 'unpaid' })
  await backend.call('PUT', `/cart/${(await store.publish('Tea')).id}`, { as: buyer, body: { count: 60 } })
  await backend.call('POST', '/cart/checkout', { as: buyer, body: {} })

  await returnToPage(page)
  await expect(card.getByRole('button', { name: 'Yours' })).toBeVisible()
})

test('a price that is raised just before the tap has to be confirmed', async ({ page, backend }) => {
  const sale = await backend.newSale({ stock: 3 })
  await page.route(
    purchases,
    async (route) => {
      await backend.call('PATCH', `/voucher/${sale.id}`, { as: await backend.admin(), body: { payValue: 9000 } })
      await route.continue()
    },
    { times: 1 },
  )

  const outcome = await grab(page, sale)
  await expect(outcome).toContainText('The price has changed')
  expect(await backend.call('GET', '/voucher-order/of/me', { as: buyer })).toEqual([])
  await outcome.getByRole('button', { name: 'Grab it for ¥90' }).click()
  await expect(outcome).toContainText('You got it!')
  expect(await backend.call('GET', '/voucher-order/of/me', { as: buyer })).toMatchObject([{ payValue: 9000 }])
})

test.describe('when the connection drops', () => {
  test.beforeEach(({ expectedFailures }) => void expectedFailures.push(droppedConnection))

  test('after the purchase arrived, the buyer learns of the win', async ({ page, backend }) => {
    await page.route(purchases, async (route) => {
      await route.fetch()
      await route.abort('connectionreset')
    })

    const outcome = await grab(page, await backend.newSale({ stock: 3 }))
    await expect(outcome).toContainText('You got it!')
    const orders = await backend.call<{ id: string }[]>('GET', '/voucher-order/of/me', { as: buyer })
    expect(orders).toHaveLength(1)
    await expect(outcome).toContainText(orders[0].id)
  })

  test('before the purchase arrived, it is sent again', async ({ page, backend }) => {
    await page.route(purchases, (route) => route.abort('connectionreset'), { times: 1 })

    const outcome = await grab(page, await backend.newSale({ stock: 3 }))
    await expect(outcome).toContainText('You got it!')
  })

  test('and stays down, the app claims nothing until it is back', async ({ page, backend }) => {
    let isDown: boolean | undefined
    await page.route('**/api/voucher-order/**', async (route) => {
      if (route.request().method() === 'POST') isDown ??= (await route.fetch()).ok()
      await (isDown ? route.abort('connectionreset') : route.continue())
    })

    const outcome = await grab(page, await backend.newSale({ stock: 3 }))
    await expect(outcome).toContainText('We cannot tell yet')
    isDown = false
    await outcome.getByRole('button', { name: 'Check again' }).click()
    await expect(outcome).toContainText('You got it!')
  })
})
