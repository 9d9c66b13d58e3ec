// The server does what was asked, and its reply never reaches the phone.
import { expect, test } from './fixtures'
import { loseNextReply, loseReplies } from './fixtures/network'

test.beforeEach(({ expectedFailures }) => {
  expectedFailures.push(/ERR_CONNECTION_RESET.*\/api\//)
})

test('a blog is published once, even across a reload', async ({ page, backend, shopper }) => {
  const reconnect = await loseReplies(page, '**/api/blog')
  await page.goto('/app/blogs/new?shop=1')
  await page.getByLabel('Title').fill('Only once')
  await page.getByLabel('Text').fill('On a bad line.')
  await page.getByRole('button', { name: 'Publish' }).click()
  await expect(page.getByRole('alert')).toContainText('we cannot tell yet')
  await expect(page.getByRole('button', { name: 'Publish' })).toHaveCount(0)

  reconnect()
  await page.reload()
  await expect(page.getByLabel('Title')).toBeDisabled()
  await page.getByRole('button', { name: 'Check again' }).click()
  await expect(page.getByRole('article')).toContainText('On a bad line.')
  expect(await backend.call('GET', `/blog/of/user?id=${shopper.id}`)).toHaveLength(1)
  await page.goto('/app/blogs/new')
  await expect(page.getByLabel('Title')).toHaveValue('')
})

test('a comment is posted once, and deleted without a complaint', async ({ page, backend, shopper }) => {
  const id = await backend.newBlog(shopper, 'Dumplings')
  const reconnect = await loseReplies(page, '**/api/blog-comments')
  await page.goto(`/app/blogs/${id}`)
  await page.getByLabel('Write a comment').fill('Just the one')
  await page.getByRole('button', { name: 'Send' }).click()
  await expect(page.getByRole('alert')).toContainText('we cannot tell yet')
  await expect(page.getByLabel('Write a comment')).not.toBeEditable()
  reconnect()
  await page.getByRole('button', { name: 'Check again' }).click()
  await expect(page.getByText('Just the one')).toHaveCount(1)
  expect(await backend.call('GET', `/blog-comments/of/blog?id=${id}`)).toHaveLength(1)

  await loseNextReply(page, '**/api/blog-comments/*')
  await page.getByRole('region', { name: 'Comments' }).getByRole('button', { name: 'Delete' }).click()
  await page.getByRole('dialog').getByRole('button', { name: 'Delete' }).click()
  await expect(page.getByText('No comments yet')).toBeVisible()
})

test('a like, a follow and a report go through', async ({ page, backend, shopper }) => {
  const id = await backend.newBlog(await backend.newUser(), 'Dumplings')
  await page.goto(`/app/blogs/${id}`)
  for (const address of ['blog/like/*', 'follow/*/true', 'report']) await loseNextReply(page, `**/api/${address}`)

  await page.getByRole('button', { name: 'Like, 0 so far' }).click()
  await expect(page.getByRole('link', { name: shopper.nickName })).toBeVisible()
  expect(await backend.call('GET', `/blog/${id}`, { as: shopper })).toMatchObject({ isLike: true, liked: 1 })

  await page.getByRole('button', { name: 'Follow', exact: true }).click()
  await expect(page.getByRole('button', { name: 'Following' })).toBeVisible()

  await page.getByRole('button', { name: 'Report this blog' }).click()
  await page.getByRole('radio', { name: 'Spam or advertising' }).check()
  await page.getByRole('button', { name: 'Send report' }).click()
  await expect(page.getByText('An admin will look at it.').first()).toBeVisible()
})

test('a review and its picture go through', async ({ page, store, shopper }) => {
  await page.goto(`/app/shops/${store.id}/review`)
  await loseNextReply(page, '**/api/review')
  await page.route('**/api/upload/blog?*', (route) => route.abort('connectionreset'), { times: 1 })
  await page.getByRole('radio', { name: '4 stars' }).check()
  const buffer = await page.screenshot({ clip: { x: 0, y: 0, width: 300, height: 200 } })
  await page.getByLabel('Add picture').setInputFiles({ name: 'tea.png', mimeType: 'image/png', buffer })
  await expect(page.getByRole('img', { name: 'Picture 1' })).toBeVisible()
  await page.getByRole('button', { name: 'Publish' }).click()
  await expect(page.getByRole('article', { name: shopper.nickName }).getByRole('img', { name: 'Picture 1' })).toBeVisible()
})
