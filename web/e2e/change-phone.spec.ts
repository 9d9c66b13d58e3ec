import { expect, test } from './fixtures'
import { unusedPhone } from './fixtures/backend'
import { loseNextReply } from './fixtures/network'

test('a phone is changed with a code for each number, though the reply is lost', async ({ page, backend, server, logInAs, expectedFailures }) => {
  expectedFailures.push(/ERR_CONNECTION_RESET.*\/api\/user\/phone$/)
  const [oldPhone, newPhone] = [unusedPhone(), unusedPhone()]
  // A login by code would use up the one code that a phone gets in a minute.
  const person = await backend.userOf(await server.run('user', 'token', oldPhone))
  await logInAs(person)
  await page.goto('/app/me/security')
  await page.getByRole('link', { name: 'Change phone number' }).click()
  const [oldCode, newCode] = [page.getByLabel('Code for the present number'), page.getByLabel('Code for the new number')]
  await page.getByLabel('New phone number').fill(newPhone)
  for (const field of [oldCode, newCode]) {
    await page.getByRole('button', { name: 'Get a code' }).first().press('Enter')
    await expect(field).toHaveValue(/\d{6}/)
  }

  const rightCode = await oldCode.inputValue()
  await oldCode.fill(rightCode === '000000' ? '111111' : '000000')
  await oldCode.press('Enter')
  await expect(page.getByRole('alert')).toContainText("The present number's code is wrong")

  await loseNextReply(page, '**/api/user/phone')
  await oldCode.fill(rightCode)
  await oldCode.press('Enter')
  await expect(page).toHaveURL('/app/me/security')
  await expect(page.getByRole('main')).toContainText(newPhone)
  expect(await backend.call('GET', '/user/account', { as: person })).toMatchObject({ phone: newPhone })
  await page.goto('/app/inbox')
  await expect(page.getByRole('link', { name: 'Your phone number is now' })).toContainText(newPhone.slice(-4))
})
