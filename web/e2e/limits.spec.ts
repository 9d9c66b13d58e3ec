// A site whose bounds are low enough to reach.
import type { Locator } from '@playwright/test'
import { test as base, expect } from './fixtures'
import { desktop } from './fixtures/console'
import { startServer } from './fixtures/server'

const depth = 20
const commentsPerDay = 25

const test = base.extend({
  server: [
    async ({ payment }, use) => {
      const server = await startServer([
        ...['--payment', payment, '--max-list-rows', `${depth}`, '--max-search-rows', `${depth}`],
        ...['--blogs-per-user-per-day', '1', '--reviews-per-user-per-day', '1', '--comments-per-user-per-day', `${commentsPerDay}`],
      ])
      await use(server)
      await server.stop()
    },
    { scope: 'worker', timeout: 120_000 },
  ],
})

async function scrollThrough(rows: Locator, count: number): Promise<void> {
  await expect(async () => {
    await rows.last().scrollIntoViewIfNeeded()
    await expect(rows).toHaveCount(count, { timeout: 1000 })
  }).toPass({ timeout: 20_000 })
}

test('a list ends quietly where its numbered pages do', async ({ page, store, shopper }) => {
  const tea = await store.publish('Jasmine tea')
  for (let n = 0; n <= depth; n++) await store.sell(shopper, tea)
  const refusal = page.waitForResponse('**/api/voucher-order/of/me?current=2*')
  await page.goto('/app/orders')
  await scrollThrough(page.getByText('Jasmine tea'), depth)
  expect(await (await refusal).json()).toMatchObject({ code: 'page_too_deep' })
  await expect(page.getByText(/Loading|Load more/)).toHaveCount(0)
  await expect(page.getByRole('alert')).toHaveCount(0)
})

test('comments and replies go on past that', async ({ page, backend }) => {
  const [author, reader] = [await backend.newUser(), await backend.newUser()]
  const blogId = await backend.newBlog(author, 'Busy corner')
  let answerId = 0
  for (let n = 1; n <= commentsPerDay; n++) answerId = await backend.call('POST', '/blog-comments', { as: reader, body: { blogId, content: `Question ${n}` } })
  for (let n = 1; n <= commentsPerDay; n++) await backend.call('POST', '/blog-comments', { as: author, body: { blogId, answerId, content: `Answer ${n}` } })

  await page.goto(`/app/blogs/${blogId}`)
  await scrollThrough(page.getByText(/^Question \d+$/), commentsPerDay)
  await page.getByRole('button', { name: `Show ${commentsPerDay} replies` }).click()
  await scrollThrough(page.getByText(/^Answer \d+$/), commentsPerDay)
})

test('so do reviews, in the app and in the console', async ({ page, backend, store, logInAs }) => {
  for (let n = 1; n <= depth + 1; n++) {
    await backend.call('POST', '/review', { as: await backend.newUser(), body: { shopId: store.id, stars: 4, text: `Visit ${n}` } })
  }
  const reviews = page.getByText(/^Visit \d+$/)
  await logInAs(store.owner)
  await page.goto(`/app/shops/${store.id}/reviews`)
  await scrollThrough(reviews, depth + 1)

  await page.setViewportSize(desktop)
  await page.goto('/app/console/reviews')
  await expect(reviews.first()).toHaveText('Visit 21')
  for (const [button, first] of [['Older', 'Visit 11'], ['Older', 'Visit 1'], ['Newer', 'Visit 11']]) {
    await page.getByRole('button', { name: button }).click()
    await expect(reviews.first()).toHaveText(first)
  }
})

test('a table says what to do about a page that is out of reach', async ({ page, backend, store, logInAs }) => {
  for (let n = 0; n <= depth; n++) await store.publish(`Tea ${n}`)
  await logInAs(await backend.admin())
  await page.setViewportSize(desktop)
  await page.goto('/app/console/vouchers?page=2')
  await page.getByRole('button', { name: 'Go to next page' }).click()
  await expect(page.getByText(`Pages reach only the first ${depth} rows; narrow the list down`)).toBeVisible()
  await page.getByRole('button', { name: 'Back to the first page' }).click()
  await expect(page.getByRole('row', { name: `Tea ${depth}` })).toBeVisible()
})

test('a blog, a comment or a review too many is refused, and its draft stays', async ({ page, backend, store, shopper }) => {
  const blogId = await backend.newBlog(shopper, 'The only one')
  for (let n = 0; n < commentsPerDay; n++) await backend.call('POST', '/blog-comments', { as: shopper, body: { blogId, content: `Note ${n}` } })
  await backend.call('POST', '/review', { as: shopper, body: { shopId: store.id, stars: 4 } })
  const forms = [
    { screen: `blogs/new?shop=${store.id}`, fields: ['Title', 'Text'], button: 'Publish', refusal: 'blogs a day' },
    { screen: `blogs/${blogId}`, fields: ['Write a comment'], button: 'Send', refusal: 'comments a day' },
    { screen: `shops/${store.id}/review`, fields: ['Your review'], button: 'Save', refusal: 'reviews a day' },
  ]
  for (const { screen, fields, button, refusal } of forms) {
    await page.goto(`/app/${screen}`)
    for (const field of fields) await page.getByLabel(field).fill('One more')
    await page.getByRole('button', { name: button, exact: true }).click()
    await expect(page.getByRole('alert')).toContainText(refusal)
    for (const field of fields) await expect(page.getByLabel(field)).toHaveValue('One more')
  }
})
