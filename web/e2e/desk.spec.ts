import type { Locator, Page } from '@playwright/test'
import { expect, test } from './fixtures'
import { unusedPhone } from './fixtures/backend'
import { confirm, dayFromNow, desktop } from './fixtures/console'
import { loseNextReply } from './fixtures/network'

test.use({ viewport: desktop })
test.beforeEach(async ({ backend, logInAs }) => logInAs(await backend.newStaff('support')))

async function search(page: Page, text: string): Promise<void> {
  await page.getByRole('search').getByRole('textbox').fill(text)
  await page.keyboard.press('Enter')
}

/** Opens a correction's dialog, and fills in its reason. */
async function begin(page: Page, verb: string, reason: string): Promise<Locator> {
  await page.getByRole('main').getByRole('button', { name: verb, exact: true }).click()
  await page.getByRole('dialog').getByLabel('Reason').fill(reason)
  return page.getByRole('dialog')
}

test('support finds a card by its code, takes back one visit though the reply is lost, and refunds all of it', async ({ page, backend, store, expectedFailures }) => {
  const buyer = await backend.newUser()
  const order = await store.sell(buyer, await store.publish('Coffee card', { uses: 10 }))
  await store.redeem(order)
  await store.redeem(order)
  await page.goto('/app/console/desk')
  await search(page, order.code.replace(/\d{4}/g, '$& '))
  const story = page.getByRole('article', { name: `Order ${order.id}` })
  await expect(story).toContainText('2 of 10 visits used')

  expectedFailures.push(/undo-redeem/)
  await loseNextReply(page, '**/api/admin/orders/*/undo-redeem')
  await begin(page, 'Undo redemption', 'Scanned twice')
  await confirm(page, 'Undo redemption')
  await expect(story).toContainText('1 of 10 visits used')
  await expect(story.getByRole('row', { name: 'Scanned twice' })).toContainText('¥4')

  const dialog = await begin(page, 'Refund', 'The coffee was cold')
  await expect(dialog).toContainText('The 9 visits left are refunded')
  await store.redeem(order)
  await dialog.getByRole('button', { name: 'Refund' }).click()
  await expect(dialog.getByRole('alert')).toContainText('The order has just changed')
  await confirm(page, 'Cancel')
  await expect(story).toContainText('2 of 10 visits used')

  await begin(page, 'Refund', 'The coffee was cold')
  await dialog.getByText('Also refund the 2 visits').click()
  await expect(dialog).toContainText('The whole ¥40 goes back')
  await confirm(page, 'Refund')
  await expect(story.getByRole('region', { name: 'Payments' })).toContainText('¥40 · Returned by the provider')
  await expect(page.getByRole('region', { name: 'All their orders' })).toContainText('Refunded')
  await expect(story.getByRole('button')).toHaveCount(0)
  await story.getByText('Ledger entries').click()
  await expect(story.getByRole('group').getByRole('row').last()).toContainText(/Refund.*¥40\.00/)
})

test('support finds a caller by the end of their phone, extends and cancels orders, and changes the phone', async ({ page, backend, store }) => {
  const [phone, newPhone] = [unusedPhone(), unusedPhone()]
  const buyer = await backend.logIn(phone)
  await backend.logIn(`178${phone.slice(3)}`)
  const tea = await store.publish('Tea', { validDays: 3 })
  const paid = await store.sell(buyer, tea)
  const unpaid = await store.order(buyer, tea)
  await page.goto('/app/console/desk')
  await search(page, '123')
  await expect(page.getByRole('alert')).toContainText('at least 4 digits')
  await search(page, phone.slice(-6))
  await page.getByRole('row', { name: phone }).getByRole('link', { name: 'Open' }).click()

  await page.getByRole('row', { name: paid.id }).getByRole('link', { name: 'Details' }).click()
  const dialog = await begin(page, 'Extend', 'In hospital')
  const later = dayFromNow(20)
  await dialog.getByLabel('Usable until').fill(`${later}T18:00`)
  await confirm(page, 'Extend')
  await expect(page.getByRole('article')).toContainText(`${later} 18:00`)

  await page.goBack()
  await page.getByRole('row', { name: unpaid }).getByRole('link', { name: 'Details' }).click()
  await begin(page, 'Cancel order', 'Ordered by mistake')
  await confirm(page, 'Cancel order')
  await expect(page.getByRole('heading', { name: 'Tea' })).toContainText('Cancelled')

  await page.goBack()
  await begin(page, 'Change phone', 'Lost the old one')
  await dialog.getByLabel('New phone').fill(newPhone)
  await confirm(page, 'Change phone')
  await expect(page.getByRole('search').getByRole('textbox')).toHaveValue(newPhone)
  await expect(page.getByRole('row', { name: paid.id })).toBeVisible()
  expect((await backend.logIn(newPhone)).id).toBe(buyer.id)
})

test('a trade number finds its order in the table and at the desk', async ({ page, backend, store }) => {
  const buyer = await backend.newUser()
  const order = await store.sell(buyer, await store.publish('Tea'))
  const { tradeNo } = await backend.call<{ tradeNo: string }>('GET', `/voucher-order/${order.id}`, { as: buyer })
  await page.goto('/app/console/orders')
  await page.getByLabel('Find by trade number').fill(`\`${tradeNo}`)
  await page.keyboard.press('Enter')
  await expect(page.getByText('1 row', { exact: true })).toBeVisible()
  await expect(page.getByRole('row', { name: order.id })).toContainText(tradeNo)
  await expect(page.getByRole('button', { name: 'Export CSV' })).toHaveCount(0)

  await page.goto(`/app/console/desk?q=${tradeNo}`)
  await expect(page.getByRole('article', { name: `Order ${order.id}` })).toContainText(tradeNo)
})
