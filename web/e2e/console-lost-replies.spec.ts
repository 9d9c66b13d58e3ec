// The server does what was asked, and its reply never arrives.
import { expect, test } from './fixtures'
import { confirm, desktop } from './fixtures/console'
import { loseNextReply, loseReplies } from './fixtures/network'

test.use({ viewport: desktop })
test.beforeEach(async ({ backend, logInAs, expectedFailures }) => {
  expectedFailures.push(/ERR_CONNECTION_RESET/)
  await logInAs(await backend.admin())
})

test('an edit is repeated, and one that stays unanswered shows in the list after Cancel', async ({ page, store }) => {
  const { id } = await store.publish('Tea', { payValue: 5500 })
  const row = page.getByRole('row', { name: 'Tea' })
  await page.goto(`/app/console/vouchers?shop=${store.id}`)

  await loseNextReply(page, `**/api/voucher/${id}`)
  await row.getByRole('button', { name: 'Edit' }).click()
  await page.getByLabel('Price (yuan)').fill('44')
  await confirm(page, 'Save')
  await expect(row).toContainText('¥44 /')

  await loseReplies(page, `**/api/voucher/${id}`)
  await row.getByRole('button', { name: 'Edit' }).click()
  await page.getByLabel('Price (yuan)').fill('5')
  await page.getByRole('button', { name: 'Save' }).click()
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('may have been saved')
  await confirm(page, 'Cancel')
  await expect(row).toContainText('¥5 /')
})

test('an unanswered announcement shows in the list once its form is closed', async ({ page, store }) => {
  await loseReplies(page, `**/api/shop/${store.id}/news`)
  await page.goto(`/app/console/announcements?shop=${store.id}`)
  await page.getByRole('button', { name: 'New announcement' }).click()
  await page.getByRole('dialog').getByLabel('Text').fill('Closed on Monday')
  await page.getByRole('button', { name: 'Post' }).click()
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('cannot tell yet')
  await confirm(page, 'Close')
  await expect(page.getByRole('row', { name: 'Closed on Monday' })).toBeVisible()
})

test('blocked words that are put back after an unanswered save are saved', async ({ page, backend }) => {
  const as = await backend.admin()
  const list = page.getByLabel('Words, one a line')
  await backend.call('PUT', '/admin/blocked-words', { as, body: { words: ['baccarat', 'keno'] } })
  const reconnect = await loseReplies(page, '**/api/admin/blocked-words')
  await page.goto('/app/console/blocked-words')
  await list.fill('faro')
  await page.getByRole('button', { name: 'Save' }).click()
  await expect(page.getByRole('alert')).toContainText('may have been saved')

  reconnect()
  await list.fill('baccarat\nkeno')
  await page.getByRole('button', { name: 'Save' }).click()
  await expect(page.getByText('Saved', { exact: true })).toBeVisible()
  expect(await backend.call('GET', '/admin/blocked-words', { as })).toEqual(['baccarat', 'keno'])
  await backend.call('PUT', '/admin/blocked-words', { as, body: { words: [] } })
})

test('a pause and deletions find out that they worked', async ({ page, store }) => {
  await store.raffle(await store.publish('Tea'))
  await store.announce('Closed on Monday')
  await page.goto(`/app/console/vouchers?shop=${store.id}`)
  await loseNextReply(page, '**/paused')
  await page.getByRole('button', { name: 'Pause' }).click()
  await expect(page.getByRole('alert')).toHaveText('The sale is paused')

  for (const [screen, address, name] of [['announcements', 'news/*', 'Closed on Monday'], ['lotteries', 'lottery/*', 'Tea']]) {
    const row = page.getByRole('row', { name })
    await page.goto(`/app/console/${screen}?shop=${store.id}`)
    await row.getByRole('button').last().click()
    await loseNextReply(page, `**/api/${address}`)
    await page.getByRole('dialog').getByRole('button').last().click()
    await expect(row).toHaveCount(0)
    expect(await page.getByRole('alert').allTextContents()).toEqual([])
  }
})

test("a dead letter's retry is not repeated", async ({ page, server }) => {
  await server.sql("INSERT INTO dead_letter (topic, digest, payload, reason) VALUES ('user.changed', 'lost', '1', 'Redis was slow')")
  const row = page.getByRole('row', { name: 'Redis was slow' })
  await page.goto('/app/console/dead-letters')
  await loseNextReply(page, '**/retry')
  await row.getByRole('button', { name: 'Retry' }).click()
  await expect(page.getByRole('alert')).toContainText('it may have worked')
  await expect(row).toHaveCount(0)
})
