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
