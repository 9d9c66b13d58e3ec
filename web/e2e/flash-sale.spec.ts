import type { Locator, Page } from '@playwright/test'
import { expect, test } from './fixtures'
import type { Sale, User } from './fixtures/backend'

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

  test('before the purchase arrived, the buyer learns that, and tries again', async ({ page, backend }) => {
    await page.route(purchases, (route) => route.abort('connectionreset'), { times: 1 })

    const outcome = await grab(page, await backend.newSale({ stock: 3 }))
    await expect(outcome).toContainText('No order was found')
    await outcome.getByRole('button', { name: 'Try again' }).click()
    await expect(outcome).toContainText('You got it!')
  })

  test('and stays down, the app claims nothing until it is back', async ({ page, backend }) => {
    let isDown = false
    await page.route('**/api/voucher-order/**', async (route) => {
      if (route.request().method() === 'POST') isDown = (await route.fetch()).ok()
      await (isDown ? route.abort('connectionreset') : route.continue())
    })

    const outcome = await grab(page, await backend.newSale({ stock: 3 }))
    await expect(outcome).toContainText('We cannot tell yet')
    isDown = false
    await outcome.getByRole('button', { name: 'Check again' }).click()
    await expect(outcome).toContainText('You got it!')
  })
})
