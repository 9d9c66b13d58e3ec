// What a shopper has typed or done survives a lost connection, an ended login and the Back button.
import type { Page } from '@playwright/test'
import { expect, test } from './fixtures'
import { unusedPhone } from './fixtures/backend'
import { loseNextReply, loseReplies, returnToPage } from './fixtures/network'

test.beforeEach(({ expectedFailures }) => {
  expectedFailures.push(/ERR_CONNECTION_RESET|ERR_INTERNET_DISCONNECTED/)
})

/** By the keyboard, since a second click on one spot would count as half of a double tap. */
function press(page: Page, name: string): Promise<void> {
  return page.getByRole('button', { name, exact: true }).press('Enter')
}

async function writeBlog(page: Page): Promise<void> {
  await page.goto('/app/blogs/new?shop=1')
  await page.getByLabel('Title').fill('Only once')
  await page.getByLabel('Text').fill('The first text.')
}

/** As a login or logout in another tab does. */
async function switchToken(page: Page, token: string): Promise<void> {
  await page.evaluate((value) => {
    localStorage.setItem('linli.token', value)
    window.dispatchEvent(new Event('storage'))
  }, token)
}

test('a draft whose replies were lost is not published again 13 hours later', async ({ page, backend, shopper }) => {
  const reconnect = await loseReplies(page, '**/api/blog')
  await writeBlog(page)
  await press(page, 'Publish')
  await expect(page.getByRole('alert')).toContainText('we cannot tell yet')
  reconnect()
  await page.clock.setSystemTime(Date.now() + 13 * 3_600_000)
  await page.reload()
  await press(page, 'Publish')
  await expect(page.getByRole('article')).toContainText('The first text.')
  expect(await backend.call('GET', `/blog/of/user?id=${shopper.id}`)).toHaveLength(1)
})

test('a draft in two tabs is published once, and the later text is kept', async ({ page, context, backend, shopper }) => {
  await writeBlog(page)
  const other = await context.newPage()
  await other.goto('/app/blogs/new')
  await expect(other.getByLabel('Title')).toHaveValue('Only once')
  await press(other, 'Publish')
  await expect(other.getByRole('article')).toContainText('The first text.')
  await page.getByLabel('Text').fill('A later text.')
  await press(page, 'Publish')
  await expect(page.getByRole('alert')).toContainText('already published')
  expect(await backend.call('GET', `/blog/of/user?id=${shopper.id}`)).toHaveLength(1)
  await page.reload()
  await press(page, 'Publish')
  await expect(page.getByRole('article')).toContainText('A later text.')
})

test('a lost reply to a login or a new password is explained', async ({ page, backend }) => {
  await page.goto('/app/login')
  await page.getByLabel('Phone number').fill(unusedPhone())
  await press(page, 'Get a code')
  await expect(page.getByLabel('Code')).not.toHaveValue('')
  await loseNextReply(page, '**/api/user/login')
  await page.getByLabel('Code').press('Enter')
  await expect(page.getByRole('alert')).toContainText('you are not logged in')
  await page.getByLabel('Code').press('Enter')
  await expect(page.getByRole('alert')).toContainText('get a new one')

  const user = await backend.newUser()
  await backend.call('PUT', '/user/password', { as: user, body: { password: 'the old one' } })
  await switchToken(page, user.token)
  await page.goto('/app/me/security')
  await page.getByLabel('Current password').fill('the old one')
  await page.getByLabel('New password').fill('the new one')
  await loseNextReply(page, '**/api/user/password')
  await press(page, 'Save')
  await expect(page.getByRole('alert')).toContainText('may have changed')
  await press(page, 'Save')
  await expect(page.getByRole('alert')).toContainText('probably changed your password')
})

test('a half-typed comment outlives a link tapped offline, and leaving', async ({ page, context, backend, shopper, expectedFailures }) => {
  expectedFailures.push(/dynamically imported module|Unable to preload/)
  await page.goto(`/app/blogs/${await backend.newBlog(shopper, 'Dumplings')}`)
  await page.getByLabel('Write a comment').fill('Half a thought')
  const author = page.getByRole('article').getByRole('link', { name: shopper.nickName }).first()
  await context.setOffline(true)
  await author.press('Enter')
  await expect(page.getByRole('alert').filter({ hasText: 'Cannot reach' }).last()).toBeVisible()
  await expect(page.getByLabel('Write a comment')).toHaveValue('Half a thought')
  await context.setOffline(false)
  await author.press('Enter')
  await expect(page.getByRole('heading', { name: shopper.nickName }).first()).toBeVisible()
  await page.goBack()
  await expect(page.getByLabel('Write a comment')).toHaveValue('Half a thought')
})

test('an application asks before it is left, and keeps its address after Back twice', async ({ page, backend, logInAs }) => {
  await logInAs(await backend.newUser())
  await page.goto('/app/me')
  await page.getByRole('link', { name: 'Open or claim a shop' }).click()
  await page.locator('.pitch').getByRole('button').press('Enter')
  await page.locator('textarea').fill('Half a thought')
  await page.goBack()
  await expect(page.getByRole('dialog')).toBeVisible()
  await page.goBack()
  await expect(page).toHaveURL('/app/me')
  await press(page, 'Keep editing')
  await expect(page).toHaveURL('/app/merchant/apply')
  await expect(page.locator('textarea')).toHaveValue('Half a thought')
  await page.goBack()
  await press(page, 'Discard changes')
  await expect(page.locator('.pitch')).toBeVisible()
})

test("a blog's edit is back after a login that ended elsewhere", async ({ page, backend, shopper, expectedFailures }) => {
  expectedFailures.push(/401/)
  await backend.call('PUT', '/user/password', { as: shopper, body: { password: 'a password' } })
  const { phone } = await backend.call<{ phone: string }>('GET', '/user/account', { as: shopper })
  await page.goto(`/app/blogs/${await backend.newBlog(shopper, 'First thoughts')}/edit`)
  await page.getByLabel('Title').fill('Second thoughts')
  await backend.call('POST', '/user/logout/all', { as: shopper })
  await press(page, 'Save')
  await expect(page.getByText('Your login has ended')).toBeVisible()
  await switchToken(page, await backend.call('POST', '/user/login', { body: { phone, password: 'a password' } }))
  await expect(page.getByLabel('Title')).toHaveValue('Second thoughts')
  await press(page, 'Save')
  await expect(page.getByRole('article')).toContainText('Second thoughts')
})

test("recent searches are one person's, and go with their account", async ({ page, backend, shopper }) => {
  await page.goto('/app/search')
  await page.getByRole('searchbox').fill('a private matter')
  await page.getByRole('searchbox').press('Enter')
  await expect(page).toHaveURL(/q=/)
  await page.goto('/app/search')
  await expect(page.getByText('Recent searches')).toBeVisible()
  await backend.call('PUT', '/user/password', { as: shopper, body: { password: 'a password' } })
  await backend.call('POST', '/user/delete', { as: shopper, body: { password: 'a password' } })
  await switchToken(page, (await backend.newUser()).token)
  await expect.poll(() => page.evaluate(() => JSON.stringify(localStorage))).not.toContain('a private matter')
  await expect(page.getByText('Browse by category')).toBeVisible()
  await expect(page.getByText('Recent searches')).toHaveCount(0)
})

test('a like without replies is read again, at once or when the connection returns', async ({ page, backend, shopper }) => {
  const id = await backend.newBlog(shopper, 'Dumplings')
  await loseReplies(page, '**/api/blog/like/*')
  await page.goto(`/app/blogs/${id}`)
  await press(page, 'Like, 0 so far')
  await expect(page.locator('.likes').getByRole('link', { name: shopper.nickName })).toBeVisible()

  await page.route(`**/api/blog/${id}?*`, (route) => route.abort('connectionreset'))
  await press(page, 'Like, 1 so far')
  await expect(page.getByText('Once you are back online').first()).toBeVisible()
  await page.unroute(`**/api/blog/${id}?*`)
  await returnToPage(page)
  await expect(page.getByRole('button', { name: 'Like, 0 so far' })).toHaveAttribute('aria-pressed', 'false')
})

test('an unanswered reply shows after a reload, and then in its long thread', async ({ page, backend, shopper }) => {
  const blogId = await backend.newBlog(shopper, 'Dumplings')
  const answerId = await backend.call<number>('POST', '/blog-comments', { as: shopper, body: { blogId, content: 'A thread' } })
  for (let people = 0; people < 3; people++) {
    const as = await backend.newUser()
    for (let n = 0; n < 8; n++) await backend.call('POST', '/blog-comments', { as, body: { blogId, answerId, content: `Word ${people}.${n}` } })
  }
  const reconnect = await loseReplies(page, '**/api/blog-comments')
  await page.goto(`/app/blogs/${blogId}`)
  await press(page, 'Reply')
  await page.getByLabel('Reply to').fill('My own word')
  await page.getByLabel('Reply to').press('Enter')
  await expect(page.getByRole('button', { name: 'Check again' })).toBeVisible()
  await page.reload()
  reconnect()
  await expect(page.getByLabel('Reply to')).toHaveValue('My own word')
  await press(page, 'Check again')
  await expect(page.getByLabel('Reply to')).toHaveCount(0)
  await expect(page.getByText('My own word')).toBeInViewport()
})

test('a missing shop, an impossible birthday and a logout offline are no dead ends', async ({ page, context, backend, logInAs, expectedFailures }) => {
  expectedFailures.push(/dynamically imported module|Unable to preload/)
  await logInAs(await backend.newUser())
  await page.goto('/app/blogs/new?shop=99999')
  await expect(page.getByLabel('Title')).toBeEditable()

  await page.goto('/app/me/profile')
  await page.getByLabel('Birthday').fill('0001-01-01')
  expect(await page.getByLabel('Birthday').evaluate((input: HTMLInputElement) => input.validationMessage)).toContain('1900')
  await page.getByLabel('Birthday').fill('1900-01-01')
  await press(page, 'Save')
  await expect(page).toHaveURL('/app/me')

  await page.goto('/app/me/security')
  await expect(page.getByLabel('New password')).toBeVisible()
  await context.setOffline(true)
  await press(page, 'Log out')
  await expect.poll(() => page.evaluate(() => localStorage.getItem('linli.token'))).toBeNull()
})
