import { readFile } from 'node:fs/promises'
import type { Locator, Page } from '@playwright/test'
import { expect, test } from './fixtures'
import type { Backend } from './fixtures/backend'
import { confirm, dayFromNow, desktop, figure, openSection } from './fixtures/console'
import { loseNextReply } from './fixtures/network'
import { Store } from './fixtures/store'

test.use({ viewport: desktop })

async function termsPath(backend: Backend, store: Store): Promise<string> {
  const { id } = await backend.call<{ id: number }>('GET', `/shop/${store.id}/merchant`)
  return `/admin/merchants/${id}/money`
}

function button(within: Page | Locator, name: string): Locator {
  return within.getByRole('button', { name, exact: true })
}

test("finance sets a merchant's commission, and its owner follows a figure to the order", async ({ page, backend, store, logInAs }) => {
  const [finance, admin, path] = [await backend.newStaff('finance'), await backend.admin(), await termsPath(backend, store)]
  await logInAs(finance)
  await page.goto(`/app/console/merchants?name=${store.name}`)
  await button(page, 'Money terms').click()
  await expect(button(page, 'Change licence')).toHaveCount(0)
  await page.getByLabel('Commission (%)').fill('8.2')
  await page.getByLabel('Account number').fill('6222 0000 1111 2222')
  await page.getByLabel('Reason').fill('New contract')
  await backend.call('PUT', path, { as: admin, body: { commissionBps: 500, bankName: 'Canal Bank', reason: 'By phone' } })
  await button(page, 'Save').click()
  await expect(page.getByRole('dialog').getByRole('row', { name: 'Commission rate' }).getByRole('cell')).toHaveText(['5%', '8.2%'])
  await confirm(page, 'Save mine')
  expect(await backend.call('GET', path, { as: admin })).toMatchObject({ commissionBps: 820, bankName: 'Canal Bank', accountNumber: '6222000011112222' })

  const order = await store.sell(await backend.newUser(), await store.publish('Tea'))
  await store.redeem(order)
  await backend.call('POST', `/admin/orders/${order.id}/undo-redeem`, { as: admin, body: { reason: 'Wrong table' } })
  await store.redeem(order)
  await logInAs(store.owner)
  await page.goto(`/app/console/statements?from=${dayFromNow(-1)}&to=${dayFromNow(0)}`)
  for (const [name, sum] of Object.entries({ Redeemed: '¥40.00', Commission: '¥3.28', 'Owed to the shop': '¥36.72', 'Balance now': '¥36.72' })) {
    await expect(figure(page, name)).toHaveText(sum)
  }
  await page.getByRole('group', { name: 'Owed to the shop' }).click()
  const entries = page.getByRole('region', { name: 'Entries: Owed to the shop' })
  await expect(entries.getByRole('row', { name: 'Correction' })).toHaveCount(2)
  const amounts = await entries.getByRole('cell', { name: '¥' }).allInnerTexts()
  expect(amounts.sort()).toEqual(['-¥3.28', '-¥3.28', '-¥40.00', '¥3.28', '¥40.00', '¥40.00'])
  await entries.getByRole('link', { name: order.id }).first().click()
  await expect(page.getByRole('heading', { name: 'Orders', level: 1 })).toBeVisible()
  await expect(page.getByRole('row', { name: order.id })).toContainText('Tea')

  await openSection(page, 'Merchants')
  await button(page, 'Money terms').click()
  await expect(page.getByRole('definition')).toContainText(['8.2%', 'Canal Bank'])
  await expect(button(page, 'Save')).toHaveCount(0)
})

test('a run pays the total that was shown, once, and a failed transfer is owed again', async ({ page, backend, server, store, logInAs, expectedFailures }) => {
  const [finance, buyer, other] = [await backend.newStaff('finance'), await backend.newUser(), await Store.open(backend)]
  // Long before the demo's trade, so that the run covers no other test's shop.
  const lastDay = dayFromNow(-200)
  async function earnLongAgo(shop: Store, payValue: number, daysAgo: number): Promise<void> {
    await shop.redeem(await shop.sell(buyer, await shop.publish('Tea', { payValue })))
    for (const [table, time] of [['ledger_entry', 'created_at'], ['ledger_sum', 'quarter']]) {
      await server.sql(`UPDATE ${table} SET ${time} = ${time} - INTERVAL ${daysAgo} DAY WHERE shop_id = ${shop.id}`)
    }
  }
  await backend.call('PUT', await termsPath(backend, store), { as: finance, body: { accountNumber: '62220001', reason: 'Contract' } })
  await earnLongAgo(store, 4000, 210)

  await logInAs(finance)
  await page.goto('/app/console/payouts')
  await page.getByRole('link', { name: 'New run' }).click()
  await page.getByLabel('Earned up to').fill(lastDay)
  await expect(page.getByRole('heading', { name: '¥40.00 in one payout' })).toBeVisible()
  await earnLongAgo(other, 1250, 205)
  await button(page, 'Make the run').click()
  await confirm(page, 'Make the run')
  await expect(page.getByRole('heading', { name: '¥52.50 in 2 payouts' })).toBeVisible()
  await expect(page.getByText('One payee has no bank account')).toBeVisible()

  expectedFailures.push(/ERR_CONNECTION_RESET.*\/admin\/payouts/)
  await loseNextReply(page, '**/api/admin/payouts')
  await button(page, 'Make the run').click()
  await confirm(page, 'Make the run')
  const [first, second] = [page.getByRole('row', { name: store.name }), page.getByRole('row', { name: other.name })]
  await button(second, 'Record reference').click()
  await page.getByLabel('The bank’s reference').fill('B-2')
  await confirm(page, 'Save')
  await expect(second).toContainText('Transferred')

  const downloading = page.waitForEvent('download')
  await button(page, 'Download for the bank').click()
  const [, ...transfers] = (await readFile(await (await downloading).path(), 'utf8')).trim().split('\n')
  expect(transfers).toEqual([expect.stringMatching(/62220001.*40\.00/)])
  await button(page, 'Record many').click()
  await page.getByLabel('Payouts and their references').fill(transfers[0])
  await button(page, 'Save').click()
  await expect(page.getByText('Line 1 must be a payout’s number and one reference')).toBeVisible()
  await page.getByLabel('Payouts and their references').fill(`${/\d+/.exec(transfers[0])?.[0]}\tB-1\n`)
  await confirm(page, 'Save')
  await expect(first).toContainText('B-1')

  await button(second, 'Void').click()
  await page.getByLabel('Reason').fill('The bank sent it back')
  await confirm(page, 'Void')
  await expect(second.getByRole('button')).toHaveCount(0)
  await page.getByRole('link', { name: 'All runs' }).click()
  await expect(page.getByRole('row', { name: lastDay }).getByRole('cell')).toContainText(['¥40.00', 'Nothing left to transfer'])

  await page.goto(`/app/console/statements?shop=${other.id}`)
  await expect(figure(page, 'Balance now')).toHaveText('¥12.50')
  await page.goto(`/app/console/statements?shop=${store.id}&from=${dayFromNow(-220)}&to=${lastDay}`)
  await expect(figure(page, 'Balance now')).toHaveText('¥0.00')
  await expect(page.getByText('Covered by a payout')).toBeVisible()
  await expect(page.getByRole('row', { name: `Up to ${lastDay}` })).toContainText('¥40.00')
})

test('finance asks a provider again, and records a refund that was made by hand', async ({ page, backend, server, store, logInAs }) => {
  const [buyer, tea] = [await backend.newUser(), await store.publish('Tea')]
  const [imported, unanswered] = [await store.sell(buyer, tea), await store.sell(buyer, tea)]
  // As if it had been paid before this site.
  await server.sql(`DELETE FROM payment_line WHERE order_id = ${imported.id}`)
  await backend.call('POST', `/voucher-order/${imported.id}/refund`, { as: buyer })
  // The sandbox always answers.
  await server.sql(`INSERT INTO money_problem (subject, kind, amount, cause, order_id, payment_id, created_at)
    SELECT CONCAT('silent/', order_id), 'no_answer', amount, 'SYSTEM_ERROR', order_id, payment_id, UTC_TIMESTAMP() FROM payment_line WHERE order_id = ${unanswered.id}`)

  await logInAs(await backend.newStaff('finance'))
  await page.goto('/app/console/problems')
  const [refund, silence] = [page.getByRole('row', { name: imported.id }), page.getByRole('row', { name: unanswered.id })]
  await expect(silence).toContainText('SYSTEM_ERROR')
  await button(silence, 'Ask again').click()
  await expect(page.getByText('The provider will be asked again')).toBeVisible()

  await expect(refund.getByRole('button')).toHaveText(['Resolve'])
  await button(refund, 'Resolve').click()
  await expect(page.getByRole('dialog')).toContainText('the buyer has been repaid ¥40.00 by hand')
  await page.getByLabel('Reason').fill('Bank transfer 77')
  await confirm(page, 'Record as repaid')
  await expect(refund).toHaveCount(0)
  expect(await backend.call('GET', `/voucher-order/${imported.id}`, { as: buyer })).toMatchObject({ status: 'refunded' })
  await page.getByRole('radio', { name: 'Open' }).press('ArrowRight')
  await expect(refund).toContainText('Refund to make by hand')
})

test("a day's bill is fetched, or uploaded as the provider gave it", async ({ page, backend, server, logInAs }) => {
  const day = '2024-03-05'
  const bill = { provider: 'alipay', day, payments: { count: 3, amount: 123_450 }, refunds: { count: 1, amount: 4000 }, fees: 717, differences: 2, checkTime: `${day}T10:00:00` }
  // This site has only the sandbox, which has no bills.
  const site = await backend.call<object>('GET', '/site')
  await page.route('**/api/site', (route) => route.fulfill({ json: { success: true, data: { ...site, paymentMethods: ['wechat', 'alipay'] } } }))
  let uploaded: Buffer | null = null
  await page.route(`**/api/admin/bills/alipay/${day}`, async (route) => {
    uploaded = route.request().postDataBuffer()
    await server.sql(`INSERT INTO bill (provider, day, payments, payments_amount, refunds, refunds_amount, fees, differences, checked_at)
      VALUES ('alipay', '${day}', 3, 123450, 1, 4000, 717, 2, UTC_TIMESTAMP())`)
    await route.fulfill({ json: { success: true, data: bill } })
  })

  await logInAs(await backend.admin())
  await page.goto(`/app/console/bills?provider=alipay&day=${day}`)
  await button(page, 'Fetch and match').click()
  await expect(page.getByRole('alert')).toContainText('The site does not use that provider')

  // Not UTF-8, as Alipay's files are not.
  const buffer = Buffer.from([0xd6, 0xa7, 0xb8, 0xb6, 0xb1, 0xa6])
  const choosing = page.waitForEvent('filechooser')
  await button(page, 'Upload its file').click()
  await (await choosing).setFiles({ name: 'bill.csv', mimeType: 'text/csv', buffer })
  await expect(page.getByRole('alert')).toContainText(`The Alipay bill of ${day} has 2 differences.`)
  expect(uploaded).toEqual(buffer)
  await expect(page.getByRole('row', { name: day }).getByRole('cell')).toContainText(['Alipay', '¥1,234.50', '¥40.00', '¥7.17', '2 differences'])
  await page.getByRole('link', { name: 'See the money problems' }).click()
  await expect(page.getByRole('heading', { name: 'Money problems' })).toBeVisible()
})
