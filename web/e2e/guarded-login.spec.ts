// A site that sends its codes through a webhook, always asks for a proof of work, and gives JWTs.
import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { json } from 'node:stream/consumers'
import { test as base, expect } from './fixtures'
import { unusedPhone } from './fixtures/backend'
import { makePhoneOld } from './fixtures/oldPhone'
import { startServer } from './fixtures/server'

const codes = new Map<string, string>()

const test = base.extend({
  server: [
    async ({ payment }, use) => {
      const webhook = createServer(async (request, response) => {
        const { phone, code } = (await json(request)) as { phone: string; code: string }
        codes.set(phone, code)
        response.end()
      }).listen(0, '127.0.0.1')
      await once(webhook, 'listening')
      const server = await startServer([
        ...['--payment', payment, '--sms', 'webhook', '--sms-challenge-percent', '0'],
        ...['--sms-webhook-url', `http://127.0.0.1:${(webhook.address() as AddressInfo).port}/`, '--sms-webhook-secret', '0123456789abcdef'],
        ...['--jwt-keys', `test:${'0123456789abcdef'.repeat(2)}`],
      ])
      await use(server)
      await server.stop()
      webhook.close()
    },
    { scope: 'worker', timeout: 120_000 },
  ],
})

test('even an old phone passes the security check, and stays logged in with a JWT', async ({ page }) => {
  await makePhoneOld(page)
  const phone = unusedPhone()
  let release = (): void => {}
  const released = new Promise<void>((resolve) => (release = resolve))
  await page.route('**/api/user/challenge?*', (route) => released.then(() => route.continue()))
  await page.goto('/app/orders')
  await page.getByLabel('Phone number').fill(phone)
  await page.getByRole('button', { name: 'Get a code' }).click()
  await expect(page.getByRole('status')).toHaveText('Security check…')
  release()
  await expect(page.getByRole('button', { name: /Again in/ })).toBeVisible({ timeout: 40_000 })

  await page.getByLabel('Code', { exact: true }).fill(codes.get(phone) ?? '')
  await page.getByRole('button', { name: 'Log in' }).click()
  await expect(page).toHaveURL('/app/orders')
  await page.reload()
  await expect(page.getByText('No orders yet')).toBeVisible()
  expect(await page.evaluate(() => localStorage.getItem('linli.token'))).toMatch(/^[\w-]+\.[\w-]+\.[\w-]+$/)
})

test('it gives up after three challenges', async ({ page }) => {
  let challenges = 0
  await page.route('**/api/user/challenge?*', (route) => route.fulfill({ json: { success: true, data: { challenge: `stale${++challenges}`, bits: 4 } } }))
  await page.goto('/app/login')
  await page.getByLabel('Phone number').fill(unusedPhone())
  await page.getByRole('button', { name: 'Get a code' }).click()
  await expect(page.getByText('The security check did not pass').first()).toBeVisible()
  expect(challenges).toBe(3)
})
