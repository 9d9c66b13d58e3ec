import { readFile } from 'node:fs/promises'
import type { Page } from '@playwright/test'
import { expect, test } from './fixtures'
import { unusedPhone } from './fixtures/backend'
import { loseNextReply } from './fixtures/network'

function storedText(page: Page): Promise<string> {
  return page.evaluate(() => JSON.stringify(localStorage))
}

async function deleteAccount(page: Page): Promise<void> {
  await page.getByRole('button', { name: 'Delete my account' }).click()
  await page.getByRole('dialog').getByRole('button', { name: 'Delete for good' }).click()
}

test('a shopper exports their data, and a refusal is not saved as a file', async ({ page, server, backend, shopper }) => {
  await backend.newBlog(shopper, 'My first bowl')
  await page.goto('/app/me/security')
  await page.getByRole('link', { name: 'Export my data' }).click()
  const saving = page.waitForEvent('download')
  await page.getByRole('button', { name: 'Download' }).click()
  const file = await saving
  expect(file.suggestedFilename()).toMatch(/^my-data-.*\.json$/)
  expect(JSON.parse(await readFile(await file.path(), 'utf8')).blogs).toMatchObject([{ title: 'My first bowl' }])

  for (let count = 0; count < 10; count++) await fetch(`${server.url}/user/export`, { headers: { authorization: shopper.token } })
  await page.getByRole('button', { name: 'Download' }).click()
  await expect(page.getByText('Too many exports').first()).toBeVisible()
})

test('a shopper deletes their account with a password', async ({ page, backend, shopper }) => {
  await backend.call('PUT', '/user/password', { as: shopper, body: { password: 'correct horse' } })
  await page.goto('/app/blogs/new')
  await page.getByLabel('Title').fill('Not yet published')
  await expect.poll(() => storedText(page)).toContain('Not yet published')
  await page.goto('/app/me/data')
  await expect(page.getByText('paid ones are refunded')).toBeVisible()
  await expect(page.getByText('is kept for 365 days')).toBeVisible()
  await page.getByLabel('Password').fill('wrong horse')
  await deleteAccount(page)
  await expect(page.getByRole('alert')).toContainText(/password/i)
  await expect(page.getByRole('alert')).not.toContainText(/phone/i)

  await page.getByLabel('Password').fill('correct horse')
  await deleteAccount(page)
  await expect(page).toHaveURL('/app/')
  await expect(page.getByText('Your account has been deleted.').first()).toBeVisible()
  expect(await page.evaluate(() => localStorage.getItem('linli.token'))).toBeNull()
  expect(await storedText(page)).not.toContain('Not yet published')
  await expect(backend.call('GET', '/user/me', { as: shopper })).rejects.toThrow()
})

test('a shopper deletes their account with a code', async ({ page, server, backend, shopper }) => {
  // The number that logged in gets no other code for a minute.
  await server.sql(`UPDATE account SET phone = '${unusedPhone()}' WHERE id = ${shopper.id}`)
  await page.goto('/app/me/data')
  await page.getByRole('button', { name: 'Get a code' }).click()
  await expect(page.getByText(/Your code is \d{6}/)).toBeVisible()
  await deleteAccount(page)
  await expect(page).toHaveURL('/app/')
  await expect(backend.call('GET', '/user/me', { as: shopper })).rejects.toThrow()
})

test('a draft outlasts a logout, but not an account that is deleted on another device', async ({ page, backend, shopper, logInAs, expectedFailures }) => {
  expectedFailures.push(/401.*\/api\//)
  await backend.call('PUT', '/user/password', { as: shopper, body: { password: 'correct horse' } })
  await page.goto('/app/blogs/new')
  await page.getByLabel('Title').fill('Not yet published')
  await logInAs(await backend.newUser())
  const check = page.waitForResponse(`**/api/user/${shopper.id}`)
  await page.reload()
  await check
  await expect(page.getByLabel('Title')).toHaveValue('')
  expect(await storedText(page)).toContain('Not yet published')

  await backend.call('POST', '/user/delete', { as: shopper, body: { password: 'correct horse' } })
  await logInAs(shopper)
  await page.reload()
  await expect(page.getByLabel('Phone number')).toBeVisible()
  await expect.poll(() => storedText(page)).not.toContain('Not yet published')
})

test('a deletion whose reply is lost is found out', async ({ page, backend, shopper, expectedFailures }) => {
  expectedFailures.push(/ERR_CONNECTION_RESET.*\/api\/user\/delete/)
  await backend.call('PUT', '/user/password', { as: shopper, body: { password: 'correct horse' } })
  await loseNextReply(page, '**/api/user/delete')
  await page.goto('/app/me/data')
  await page.getByLabel('Password').fill('correct horse')
  await deleteAccount(page)
  await expect(page.getByText('Your account has been deleted.').first()).toBeVisible()
})
