import type { Locator, Page } from '@playwright/test'
import { expect, test } from './fixtures'
import { unusedPhone } from './fixtures/backend'
import { doubleTap } from './fixtures/fingers'
import { loseNextReply } from './fixtures/network'

const star = (page: Page): Locator => page.getByRole('button', { name: 'Favourite', exact: true })

test("a guest's favourite is kept once they have logged in, and is listed under Me", async ({ page, backend }) => {
  const blog = await backend.newBlog(await backend.newUser(), 'Plum <b>wine</b>')
  await page.goto(`/app/blogs/${blog}`)
  await star(page).click()
  await page.getByLabel('Phone number').fill(unusedPhone())
  await page.getByRole('button', { name: 'Get a code' }).click()
  await expect(page.getByText(/Your code is \d{6}/)).toBeVisible()
  await page.getByLabel('Code', { exact: true }).press('Enter')
  await expect(star(page)).toHaveAttribute('aria-pressed', 'true')

  await page.goto('/app/me')
  await page.getByRole('link', { name: 'Favourites' }).click()
  await expect(page.getByText('No favourite shops yet')).toBeVisible()
  await page.getByRole('button', { name: 'Blogs' }).click()
  await expect(page.getByRole('heading', { name: 'Plum <b>wine</b>' })).toBeVisible()
})

test('a double tap and a lost reply each leave a favourite on', async ({ page, backend, store, shopper, expectedFailures }) => {
  expectedFailures.push(/ERR_CONNECTION_RESET.*\/favourite\//)
  const tea = await store.publish('Tea')
  await page.goto(`/app/shops/${store.id}`)
  await doubleTap(star(page), () => expect(star(page)).toHaveAttribute('aria-pressed', 'true'))

  await Promise.all([page.waitForResponse(`**/api/favourite/voucher/${tea.id}`), page.getByRole('article', { name: 'Tea' }).getByRole('link').click()])
  await loseNextReply(page, `**/api/favourite/voucher/${tea.id}`)
  await star(page).click()
  await expect(star(page)).toHaveAttribute('aria-pressed', 'true')
  for (const list of ['shops', 'vouchers']) expect(await backend.call('GET', `/favourite/${list}`, { as: shopper })).toHaveLength(1)
})

test('removing one from a list of several pages skips no other', async ({ page, backend, store, shopper }) => {
  for (let n = 1; n <= 22; n++) {
    const { id } = await store.publish(`Bun ${n}`)
    await backend.call('PUT', `/favourite/voucher/${id}`, { as: shopper })
  }
  await page.goto('/app/me/favourites?show=voucher')
  const rows = page.getByRole('group', { name: /^Bun/ })
  await expect(rows).toHaveCount(20)
  await doubleTap(rows.first().getByRole('button', { name: 'Remove' }), () => expect(rows.first()).toHaveAccessibleName('Bun 21'))

  await expect(rows.last()).toHaveAccessibleName('Bun 2')
  await rows.last().scrollIntoViewIfNeeded()
  await expect(rows).toHaveCount(21)
  expect(await backend.call('GET', '/favourite/vouchers?size=50', { as: shopper })).toHaveLength(21)
})
