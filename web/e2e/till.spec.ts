import { expect, test } from './fixtures'
import type { User } from './fixtures/backend'
import { dayFromNow, weekdayFromNow } from './fixtures/console'
import { loseReplies, returnToPage } from './fixtures/network'
import { Store } from './fixtures/store'
import { lookUp } from './fixtures/till'

/** A shift that began then holds a test's uses even if midnight has just passed. */
function anHourAgo(): string {
  return new Date(Date.now() - 3_600_000).toLocaleTimeString('sv', { timeZone: 'Asia/Shanghai', timeStyle: 'short' })
}

test('a cashier redeems a typed code by keyboard, and only once', async ({ page, backend, store, logInAs }) => {
  const buyer = await backend.newUser()
  const { code } = await store.sell(buyer, await store.publish('Tea'))
  const cashier = await store.hireCashier()
  await logInAs(cashier)
  await page.goto('/app/me')
  await page.getByRole('link', { name: 'Redeem vouchers' }).click()
  await lookUp(page, `${code.slice(0, 4)} ${code.slice(4)}`)
  const slip = page.getByRole('region', { name: 'Tea' })
  await expect(slip).toContainText(buyer.nickName)
  await expect(slip).toContainText('Nothing to collect')
  await expect(slip).toBeFocused()

  await page.keyboard.press('Tab')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('heading', { name: 'Redeemed' })).toBeVisible()
  await page.keyboard.press('Tab')
  await page.keyboard.press('Enter')
  await expect(page.getByLabel('Or type the code')).toBeFocused()
  await page.keyboard.type(`${code}\n`)
  await expect(page.getByRole('alert')).toHaveText(new RegExp(`It was redeemed on [\\d-]+ [\\d:]+ by ${cashier.nickName}`))
})

test('each refusal says why', async ({ page, backend, store, logInAs }) => {
  const buyer = await backend.newUser()
  const rival = await Store.open(backend)
  const elsewhere = await rival.sell(buyer, await rival.publish('Coffee'))
  const early = await store.sell(buyer, await store.publish('Cake', { useFrom: new Date(Date.now() + 86_400_000) }))
  const refunded = await store.sell(buyer, await store.publish('Tea'))
  const offDay = await store.sell(buyer, await store.publish('Lunch', { useHours: `${weekdayFromNow(3)} 11:00-14:00` }))
  const holiday = await store.sell(buyer, await store.publish('Dinner', { blackoutDates: [dayFromNow(0), dayFromNow(1)] }))
  await backend.call('POST', `/voucher-order/${refunded.id}/refund`, { as: buyer })
  await logInAs(store.owner)
  await page.goto('/app/till')

  const reasons = {
    '000000000000': 'There is no such code',
    [elsewhere.code]: 'This voucher is for another shop',
    [early.code]: 'It can be used from',
    [offDay.code]: '11:00-14:00',
    [holiday.code]: 'It cannot be used today',
    [refunded.code]: 'returned for a refund',
  }
  for (const [code, reason] of Object.entries(reasons)) {
    await lookUp(page, code)
    await expect(page.getByRole('alert')).toContainText(reason)
  }
})

test('one code gives several meals at the chosen branch, and the shift lists them', async ({ page, backend, store, logInAs }) => {
  const [buyer, cashier] = [await backend.newUser(), await store.hireCashier()]
  const branch = await store.addBranch('Mill Lane counter')
  const meal = await store.publish('Lunch', { items: [{ name: 'Dumplings', count: 2, price: 3000 }], shopIds: [branch] })
  const { code } = await store.sell(buyer, meal)
  for (let more = 0; more < 3; more++) await store.sell(buyer, meal)
  const local = await store.sell(buyer, await store.publish('Tea'))
  await logInAs(store.owner)
  await page.goto('/app/till')
  await expect(page.getByLabel('This till is at')).toBeVisible()
  await expect(page.getByLabel('Or type the code')).toHaveCount(0)
  await page.getByLabel('This till is at').selectOption('Mill Lane counter')
  await page.reload()
  await lookUp(page, local.code)
  await expect(page.getByRole('alert')).toContainText(store.name)

  await lookUp(page, code)
  await expect(page.getByRole('list', { name: 'What it holds' })).toHaveText('Dumplings ×2')
  const count = page.getByRole('group', { name: 'Use now' })
  await expect(count).toContainText('This code gives 4')
  await count.getByRole('button', { name: 'One more' }).click()
  await backend.call('POST', '/redeem', { as: cashier, body: { code, shopId: store.id, count: 1 } })
  await page.getByRole('button', { name: 'Redeem 2' }).click()
  await expect(page.getByRole('alert')).toBeVisible()
  await expect(count).toContainText('This code gives 3')

  await count.getByRole('spinbutton').fill('4')
  await count.getByRole('spinbutton').blur()
  await expect(page.getByText('Type a whole number from 1 to 3.')).toBeVisible()
  await count.getByRole('button', { name: 'One more' }).press('Enter')
  await page.getByRole('button', { name: 'Redeem 2' }).click()
  await expect(page.getByRole('status')).toContainText('2 used, 1 left.')

  await page.getByRole('button', { name: 'Next customer' }).press('Enter')
  const shift = page.getByRole('region', { name: 'This shift' })
  await shift.getByLabel('Since').fill(anHourAgo())
  await expect(shift).toContainText('2 uses, ¥0 collected')
  await expect(shift.getByRole('listitem')).toContainText([store.owner.nickName, store.owner.nickName])
  await page.getByLabel('This till is at').selectOption(store.name)
  await expect(shift.getByRole('listitem')).toHaveText([new RegExp(`Lunch.*${cashier.nickName}`)])
  await shift.getByRole('button', { name: 'Mine' }).click()
  await expect(shift).toContainText('Nothing yet in this shift')

  // Its branch closes, and the till does not move to the other by itself.
  await page.getByLabel('This till is at').selectOption('Mill Lane counter')
  await backend.call('PUT', `/shop/${branch}/closed`, { as: store.owner, body: { reason: 'Moved' } })
  await page.reload()
  await expect(page.getByLabel('This till is at')).toBeVisible()
  await expect(page.getByLabel('Or type the code')).toHaveCount(0)
})

test('a cashier undoes their own uses, and the buyer is told', async ({ page, backend, store, logInAs }) => {
  const [buyer, cashier] = [await backend.newUser(), await store.hireCashier()]
  const card = await store.sell(buyer, await store.publish('Coffee card', { uses: 5 }))
  const redeem = (as: User, count: number): Promise<unknown> => backend.call('POST', '/redeem', { as, body: { code: card.code, count } })
  const undo = page.getByRole('dialog').getByRole('button', { name: 'Undo the redemption' })
  await redeem(store.owner, 1)
  await logInAs(cashier)
  await page.goto('/app/till')
  await page.getByLabel('Since').fill(anHourAgo())
  await lookUp(page, card.code)
  await page.getByRole('button', { name: 'One more' }).press('Enter')
  await page.getByRole('button', { name: 'Redeem 2' }).click()
  await page.getByRole('button', { name: 'A mistake? Undo' }).press('Enter')
  await expect(page.getByRole('dialog')).toContainText('these 2 uses')
  await undo.press('Enter')
  const shift = page.getByRole('region', { name: 'This shift' })
  await expect(shift.getByRole('listitem')).toContainText(['Undone', 'Undone', store.owner.nickName])
  await expect(shift).toContainText('1 use,')

  await redeem(cashier, 1)
  await returnToPage(page)
  await shift.getByRole('button', { name: 'Undo' }).press('Enter')
  await undo.press('Enter')
  await expect(shift.getByText('Undone')).toHaveCount(3)
  await expect(shift.getByRole('button', { name: 'Undo' })).toHaveCount(0)

  await redeem(cashier, 1)
  await logInAs(buyer)
  await page.goto('/app/inbox')
  await page.getByRole('link', { name: 'has been undone' }).first().click()
  const undone = 'Redemption undone'
  await expect(page.getByRole('region', { name: 'History' }).getByRole('listitem')).toContainText(['Visit 1', 'Visit 2', 'Visit 3', undone, undone, 'Visit 2', undone, 'Visit 2'])
})

test('a redemption whose reply is lost succeeds on retry, even after a reload', async ({ page, backend, store, logInAs, expectedFailures }) => {
  expectedFailures.push(/ERR_CONNECTION_RESET.*\/api\/redeem$/)
  const { code } = await store.sell(await backend.newUser(), await store.publish('Tea'))
  await logInAs(store.owner)
  const reconnect = await loseReplies(page, '**/api/redeem')
  await page.goto('/app/till')
  await lookUp(page, code)
  await page.getByRole('button', { name: 'Redeem', exact: true }).click()
  await expect(page.getByRole('alert')).toContainText('No answer came')

  reconnect()
  await page.reload()
  await page.getByRole('button', { name: 'Check again' }).click()
  await expect(page.getByRole('heading', { name: 'Redeemed' })).toBeVisible()
})

test('without a camera, the till asks for the code to be typed', async ({ page, store, logInAs }) => {
  await logInAs(store.owner)
  await page.goto('/app/till')
  await page.getByRole('button', { name: 'Scan a QR code' }).click()
  await expect(page.getByRole('alert')).toContainText(/camera.*type the code/i)
})

test('someone who works at no shop gets no till', async ({ page, backend, logInAs }) => {
  await logInAs(await backend.newUser())
  await page.goto('/app/till')
  await expect(page.getByText('This is for the staff of a shop.')).toBeVisible()
  await expect(page.getByLabel('Or type the code')).toHaveCount(0)
})
