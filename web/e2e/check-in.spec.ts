import { expect, test } from './fixtures'
import { loseNextReply, returnToPage } from './fixtures/network'

test('"Done for today" ends at midnight', async ({ page, backend, shopper }) => {
  await backend.call('POST', '/user/sign', { as: shopper })
  await page.clock.install()
  await page.goto('/app/check-in')
  await expect(page.getByRole('button', { name: 'Done for today' })).toBeDisabled()

  const newCalendar = page.waitForRequest('**/api/user/sign/calendar')
  await page.clock.setSystemTime(Date.now() + 86_400_000)
  await expect(page.getByRole('button', { name: 'Check in' })).toBeEnabled()
  await newCalendar
})

test('a check-in on another device shows on return', async ({ page, backend, shopper }) => {
  await page.goto('/app/check-in')
  await expect(page.getByRole('button', { name: 'Check in' })).toBeEnabled()
  await backend.call('POST', '/user/sign', { as: shopper })
  await returnToPage(page)
  await expect(page.getByRole('button', { name: 'Done for today' })).toBeDisabled()
})

test('a check-in whose reply is lost shows as done', async ({ page, backend, shopper, expectedFailures }) => {
  expectedFailures.push(/ERR_CONNECTION_RESET.*\/api\/user\/sign$/)
  await loseNextReply(page, '**/api/user/sign')
  await page.goto('/app/check-in')
  await page.getByRole('button', { name: 'Check in' }).click()
  await expect(page.getByRole('button', { name: 'Done for today' })).toBeDisabled()
  expect(await backend.call('GET', '/user/sign/count', { as: shopper })).toBe(1)
})
