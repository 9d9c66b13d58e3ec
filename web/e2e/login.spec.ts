import type { Page } from '@playwright/test'
import { expect, test } from './fixtures'
import { unusedPhone } from './fixtures/backend'

test('logging in with a code returns to where one was', async ({ page, backend }) => {
  const sale = await backend.newSale({ stock: 5 })
  await page.goto(`/app/shops/${sale.shopId}`)
  await page.getByRole('article', { name: sale.title }).getByRole('button', { name: 'Grab it' }).click()

  await page.getByLabel('Phone number').fill(unusedPhone())
  await page.getByRole('button', { name: 'Get a code' }).click()
  await expect(page.getByText(/Your code is \d{6}/)).toBeVisible()
  await page.getByLabel('Code', { exact: true }).press('Enter')
  await expect(page).toHaveURL(`/app/shops/${sale.shopId}`)

  await page.goto('/app/orders')
  await expect(page.getByText('No orders yet')).toBeVisible()
})

test('the form says what is wrong with a number or a code', async ({ page }) => {
  const problem = page.locator('form').getByRole('alert')
  await page.goto('/app/login')
  await page.getByLabel('Phone number').fill('12345678901')
  await expect(problem).toContainText('Use a mobile number of mainland China')
  await page.getByLabel('Phone number').fill(unusedPhone())
  await expect(problem).toHaveCount(0)

  await page.getByLabel('Code', { exact: true }).fill('000000')
  await page.getByRole('button', { name: 'Log in', exact: true }).click()
  await expect(problem).toContainText('code')
})

test('on a wide screen, the header logs in and returns too', async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 800 })
  await page.goto('/app/shops?type=2')
  await page.getByRole('banner').getByRole('button', { name: 'Log in' }).click()
  await page.getByRole('button', { name: '阿柴不加班' }).click()
  await expect(page).toHaveURL('/app/shops?type=2')
  await expect(page.getByRole('banner').getByRole('link', { name: 'Me', exact: true })).toBeVisible()
})

test('a demo account logs in with one tap, and logs out', async ({ page }) => {
  await page.goto('/app/me/security')
  await page.getByRole('button', { name: '小鱼爱吃面' }).click()
  await expect(page).toHaveURL('/app/me/security')

  await page.getByRole('button', { name: 'Log out', exact: true }).click()
  await expect(page).toHaveURL('/app/login?next=/me/security')
})

test('an expired login leads to the login page', async ({ page, backend, logInAs, expectedFailures }) => {
  expectedFailures.push(/401.*\/api\//)
  const user = await backend.newUser()
  await logInAs(user)
  await backend.call('POST', '/user/logout', { as: user })

  await page.goto('/app/orders')
  await expect(page).toHaveURL('/app/login?next=/orders')
  await expect(page.getByLabel('Phone number')).toBeVisible()
})

async function logInByCode(page: Page, phone = unusedPhone()): Promise<void> {
  await page.getByLabel('Phone number').fill(phone)
  await page.getByRole('button', { name: 'Get a code' }).click()
  await expect(page.getByText(/Your code is \d{6}/)).toBeVisible()
  await page.getByLabel('Code', { exact: true }).press('Enter')
}

test('a pasted number may have spaces or the country code', async ({ page }) => {
  await page.goto('/app/login')
  for (const pasted of ['138 0000 0009', '+8613800000009', '0086 138-0000-0009']) {
    await page.getByLabel('Phone number').clear()
    await page.keyboard.insertText(pasted)
    await expect(page.getByLabel('Phone number')).toHaveValue('13800000009')
  }
  await logInByCode(page, `+86 ${unusedPhone()}`)
  await expect(page).toHaveURL('/app/')
})

test("a guest's like counts after the login, and one Back leaves the blog", async ({ page, backend }) => {
  const author = await backend.newUser()
  const id = await backend.newBlog(author, 'Morning market')
  await page.goto(`/app/people/${author.id}`)
  await page.getByRole('link', { name: 'Morning market' }).click()
  await expect(page.getByText('Be the first to like this')).toBeVisible()
  await page.getByRole('button', { name: 'Like, 0 so far' }).click()
  await logInByCode(page)
  await expect(page.getByRole('button', { name: 'Like, 1 so far', pressed: true })).toBeVisible()
  await expect(page).toHaveURL(`/app/blogs/${id}`)

  await page.getByRole('button', { name: 'Back' }).click()
  await expect(page).toHaveURL(`/app/people/${author.id}`)
})

test('after a logout, Back gets past the screens that need a login', async ({ page, backend, logInAs }) => {
  await logInAs(await backend.newUser())
  await page.goto('/app/')
  for (const name of ['Feed', 'Me', 'Account']) await page.getByRole('link', { name, exact: true }).click()
  await page.getByRole('button', { name: 'Log out', exact: true }).click()
  await expect(page).toHaveURL('/app/login?next=/me/security')
  for (const address of ['/app/me', '/app/login?next=/feed', '/app/']) {
    await page.goBack()
    await expect(page).toHaveURL(address)
  }
})
