import { readFile } from 'node:fs/promises'
import { expect, test } from './fixtures'
import { unusedPhone } from './fixtures/backend'
import { chooseShop, confirm, dayFromNow, desktop, figure, openSection } from './fixtures/console'
import { loseNextReply } from './fixtures/network'

test.use({ viewport: desktop })

test('a cashier is sent from the console to the till', async ({ page, store, logInAs }) => {
  await logInAs(await store.hireCashier())
  await page.goto('/app/console/orders')
  await expect(page.getByText('For shop owners and admins')).toBeVisible()
  await page.getByRole('link', { name: 'Redeem vouchers' }).click()
  await expect(page).toHaveURL('/app/till')
})

test.describe('an owner', () => {
  test.beforeEach(({ store, logInAs }) => logInAs(store.owner))

  test('sees only their own sections and shop', async ({ page, store }) => {
    await page.goto('/app/console/live')
    await expect(page.getByText('No flash sale is running or coming')).toBeVisible()
    await expect(page.getByRole('navigation').getByRole('link')).toHaveText([
      'Overview', 'Orders', 'Reviews', 'Vouchers & sales', 'Live sales', 'Lotteries', 'Announcements',
      'Statements', 'Shops', 'Merchants', 'Staff', 'Trends', 'Audience', 'Sharing', 'Audit trail',
    ])
    await openSection(page, 'Orders')
    await expect(page.getByText('There are no orders yet')).toBeVisible()
    await openSection(page, 'Shops')
    await expect(page.getByRole('row')).toContainText(['Shop', store.name])
    await expect(page.getByText('1 row', { exact: true })).toBeVisible()
    await expect(page.getByRole('button', { name: 'New shop' })).toHaveCount(0)

    await page.goto('/app/console/staff?shop=1')
    await expect(page.getByRole('row', { name: store.owner.nickName })).toContainText('Owner')
    await page.goto('/app/console/applications')
    await expect(page.getByText('For admins only')).toBeVisible()
  })

  test('publishes a voucher with windows and limits, and edits it', async ({ page, backend, store }) => {
    const stored = (): Promise<{ rows: object[] }> => backend.call('GET', '/admin/vouchers', { as: store.owner })
    await page.goto('/app/console/vouchers')
    await page.getByRole('button', { name: 'New voucher' }).click()
    await page.getByLabel('Title', { exact: true }).fill('Tea for two')
    await page.getByLabel('Price (yuan)').fill('19.99')
    await page.getByLabel('Value (yuan)').fill('30')
    await page.getByLabel('Sale ends').fill(`${dayFromNow(9)}T20:00`)
    await page.getByLabel('Usable from').fill(`${dayFromNow(1)}T09:00`)
    await page.getByLabel('Usable until').fill(`${dayFromNow(5)}T21:30`)
    await page.getByLabel('Limit per person').fill('2')
    await page.getByLabel('Hold pay-at-shop orders').fill('90')
    await expect(page.getByText('Must not be before the sale is over')).toBeVisible()
    await page.getByLabel('Sale ends').fill(`${dayFromNow(3)}T20:00`)
    await confirm(page, 'Publish')

    const row = page.getByRole('row', { name: 'Tea for two' })
    await expect(row).toContainText('2 per person · Held for 90 min')
    const kept = { endTime: `${dayFromNow(3)}T20:00:00`, useUntil: `${dayFromNow(5)}T21:30:00`, holdMinutes: 90 }
    expect((await stored()).rows).toMatchObject([{ ...kept, payValue: 1999, limitPerUser: 2, useFrom: `${dayFromNow(1)}T09:00:00` }])

    await row.getByRole('button', { name: 'Edit' }).click()
    await page.getByLabel('Price (yuan)').fill('25')
    await page.getByLabel('Usable from').clear()
    await page.getByLabel('Limit per person').clear()
    await confirm(page, 'Save')
    await expect(row).toContainText('¥25')
    const [edited] = (await stored()).rows
    expect(edited).toMatchObject({ ...kept, payValue: 2500 })
    expect(edited).not.toHaveProperty('useFrom')
    expect(edited).not.toHaveProperty('limitPerUser')
  })

  test('cannot publish a time that is only half typed', async ({ page }) => {
    await page.goto('/app/console/vouchers')
    await page.getByRole('button', { name: 'New voucher' }).click()
    await page.getByLabel('Title', { exact: true }).fill('Tea')
    await page.getByLabel('Price (yuan)').fill('1')
    await page.getByLabel('Value (yuan)').fill('2')
    await page.getByLabel('Usable until').pressSequentially('12122099')
    await page.getByRole('button', { name: 'Publish' }).click()
    await expect(page.getByRole('dialog')).toContainText('Complete “Usable until”, or clear it')
    await expect(page.getByLabel('Usable until')).toBeFocused()
  })

  test('types a period digit by digit', async ({ page }) => {
    await page.goto('/app/console/statements')
    await page.getByLabel('From', { exact: true }).pressSequentially('03032020')
    await expect(page.getByRole('alert')).toContainText('longer than a year')
    await page.getByLabel('To', { exact: true }).pressSequentially('11112020')
    await expect(page.getByRole('heading', { name: '2020-03-03 – 2020-11-11 Not settled' })).toBeVisible()
  })

  test('steers a sale for new customers, and a retry adds its stock once', async ({ page, backend, store, expectedFailures }) => {
    const regular = await backend.newUser()
    await store.sell(regular, await store.publish('Tea'))
    await page.goto('/app/console/live')
    await page.getByRole('button', { name: 'New flash sale' }).click()
    await page.getByLabel('Title', { exact: true }).fill('First cup')
    await page.getByLabel('Price (yuan)').fill('1')
    await page.getByLabel('Value (yuan)').fill('20')
    await page.getByRole('textbox', { name: 'Stock' }).fill('3')
    await page.getByRole('checkbox', { name: 'New customers only' }).press('Space')
    await confirm(page, 'Publish')
    await expect(figure(page, 'Left')).toHaveText('3')
    const purchase = `/voucher-order/seckill/${page.url().split('/').at(-1)}`
    await expect(backend.call('POST', purchase, { as: regular })).rejects.toThrow('not_eligible')

    expectedFailures.push(/\/stock/)
    await loseNextReply(page, '**/stock')
    await page.getByRole('button', { name: 'Add stock' }).click()
    await page.getByLabel('Units to add').fill('4')
    await confirm(page, 'Add stock')
    await expect(figure(page, 'Left')).toHaveText('7')

    const newcomer = await backend.newUser()
    await page.getByRole('button', { name: 'Pause' }).click()
    await expect(page.getByText('Paused', { exact: true })).toBeVisible()
    await expect(backend.call('POST', purchase, { as: newcomer })).rejects.toThrow('sale_paused')
    // A click so soon on the same spot would be half of a double click.
    await page.getByRole('button', { name: 'Resume' }).press('Enter')
    await expect(page.getByText('Running', { exact: true })).toBeVisible()
    await backend.call('POST', purchase, { as: newcomer })
    await expect(figure(page, 'Left')).toHaveText('6')

    await openSection(page, 'Audit trail')
    await expect(page.getByRole('row')).toContainText(['Resumed a sale', /Paused a sale.*Status: On offer → Paused/, 'Total stock: 3 → 7', 'Published a voucher'])
  })

  test('adds a cashier and removes them', async ({ page, backend, store }) => {
    const phone = unusedPhone()
    await page.goto('/app/console/staff')
    await page.getByRole('button', { name: 'Add cashier' }).click()
    await page.getByLabel('Phone').fill(phone)
    await page.keyboard.press('Enter')
    await expect(page.getByRole('dialog')).toContainText('The phone number has no account')

    const cashier = await backend.logIn(phone)
    await confirm(page, 'Add cashier')
    expect(await backend.call('GET', '/merchant/shops', { as: cashier })).toMatchObject([{ shopId: store.id, role: 'cashier' }])
    await expect(page.getByRole('row', { name: cashier.nickName })).toContainText('Cashier')
    await page.getByRole('button', { name: 'Remove' }).click()
    await confirm(page, 'Remove')
    await expect(page.getByRole('heading', { name: '1 person' })).toBeVisible()
    expect(await backend.call('GET', '/merchant/shops', { as: cashier })).toEqual([])
  })

  test('filters orders, reads a history and exports what was found', async ({ page, backend, store }) => {
    const buyer = await backend.newUser()
    const voucher = await store.publish('=Tea')
    const unpaid = await store.order(buyer, voucher)
    const used = await store.sell(buyer, voucher)
    await store.redeem(used)
    await page.goto('/app/console/orders')
    await expect(page.getByRole('row', { name: unpaid })).toContainText('Unpaid')
    await page.getByLabel('From', { exact: true }).fill(dayFromNow(1))
    await expect(page.getByText('Nothing matches these filters').first()).toBeVisible()
    await page.getByLabel('From', { exact: true }).fill(dayFromNow(-1))
    await page.getByRole('combobox', { name: 'Status' }).press('Enter')
    await page.getByRole('option', { name: 'Used' }).click()
    await expect(page.getByText('1 row', { exact: true })).toBeVisible()

    await page.getByRole('row', { name: used.id }).getByRole('button', { name: 'History' }).click()
    await expect(page.getByRole('dialog').getByRole('listitem')).toContainText(['Order placed', 'Payment received', 'Redeemed at the shop'])
    await page.keyboard.press('Escape')

    const download = page.waitForEvent('download')
    await page.getByRole('button', { name: 'Export CSV' }).click()
    const file = await readFile(await (await download).path(), 'utf8')
    expect(file.trimEnd().split('\n')).toEqual([
      expect.stringMatching(/^\uFEFF"Order","Shop",/),
      expect.stringContaining(`"'${used.id}","${store.name}","'=Tea",`),
    ])
  })

  test('is told why an export was refused', async ({ page }) => {
    await page.route('**/orders.csv*', (route) => route.fulfill({ json: { success: false, code: 'too_many_requests', errorMsg: 'Try again shortly' } }))
    await page.goto('/app/console/orders')
    await page.getByRole('button', { name: 'Export CSV' }).click()
    await expect(page.getByRole('alert')).toHaveText('Try again shortly')
  })

  test('reads the same trade in the statement and the charts', async ({ page, backend, store }) => {
    await page.goto('/app/console/trends')
    await expect(page.getByText('Nothing was sold or redeemed in this period')).toBeVisible()
    const [buyer, visitor] = [await backend.newUser(), await backend.newUser()]
    const tea = await store.publish('Tea')
    await store.redeem(await store.sell(buyer, tea))
    await store.sell(buyer, tea)
    const cake = await store.sell(buyer, await store.publish('Cake', { payValue: 1250 }))
    await backend.call('POST', `/voucher-order/${cake.id}/refund`, { as: buyer })
    await backend.call('POST', '/review', { as: buyer, body: { shopId: store.id, stars: 5 } })
    await backend.call('POST', '/review', { as: visitor, body: { shopId: store.id, stars: 2 } })

    await page.getByRole('radio', { name: '30 days' }).press('ArrowLeft')
    await expect(page.getByLabel('From', { exact: true })).toHaveValue(dayFromNow(-6))
    await expect(figure(page, 'Average stars')).toHaveText('3.50')
    await expect(page.getByRole('img', { name: /^A chart/ }).locator('canvas')).toHaveCount(2)
    await page.getByText('Show the figures of each day').click()
    await expect(page.getByRole('row', { name: dayFromNow(0) }).getByRole('cell')).toContainText(['¥92.50', '¥40.00', '2', '3.50'])

    await openSection(page, 'Statements')
    for (const [name, sum] of Object.entries({ Sold: '¥92.50', Redeemed: '¥40.00', Refunded: '¥12.50', 'Owed to the shop': '¥40.00' })) {
      await expect(figure(page, name)).toHaveText(sum)
    }
    await expect(page.getByText('Nothing has been settled yet')).toBeVisible()
    await expect(page.getByRole('button', { name: 'Mark as settled' })).toHaveCount(0)
  })

  test('pages through reviews, and changes and removes a reply', async ({ page, backend, store }) => {
    for (let n = 1; n <= 11; n++) {
      await backend.call('POST', '/review', { as: await backend.newUser(), body: { shopId: store.id, stars: 4, text: `<i>Visit ${n}</i>` } })
    }
    await page.goto('/app/console/reviews')
    const review = page.getByRole('article')
    await expect(review).toHaveCount(10)
    await page.getByRole('button', { name: 'Older' }).click()
    await expect(review).toHaveCount(1)
    await expect(review).toContainText('<i>Visit 1</i>')

    for (const [button, text] of [['Reply', 'Thanks'], ['Edit reply', '<b>Come again</b>']]) {
      await review.getByRole('button', { name: button, exact: true }).click()
      await page.getByLabel('Your reply').fill(text)
      await confirm(page, 'Publish reply')
      await expect(review).toContainText(text)
    }
    await review.getByRole('button', { name: 'Remove reply' }).click()
    await confirm(page, 'Remove reply')
    await expect(review).not.toContainText('Come again')
  })

  test('can try again when a screen fails to load', async ({ page, expectedFailures }) => {
    expectedFailures.push(/\/days/)
    await loseNextReply(page, '**/days?*')
    await page.goto('/app/console/trends')
    await expect(page.getByRole('alert')).toContainText('Cannot reach the server')
    await page.getByRole('button', { name: 'Try again' }).click()
    await expect(figure(page, 'Sold')).toHaveText('¥0.00')
  })
})

test.describe('an admin', () => {
  test.beforeEach(async ({ backend, logInAs }) => logInAs(await backend.admin()))

  test('settles a period that has ended, and no day twice', async ({ page, backend }) => {
    const [from, to] = [dayFromNow(-9), dayFromNow(-3)]
    const path = `/admin/shops/1/statement?from=${from}&to=${to}`
    const { owed } = await backend.call<{ owed: { amount: number } }>('GET', path, { as: await backend.admin() })
    expect(owed.amount).toBeGreaterThan(0)
    const amount = `¥${(owed.amount / 100).toLocaleString('en', { minimumFractionDigits: 2 })}`

    await page.goto('/app/console/statements')
    await expect(page.getByText('Choose a shop above')).toBeVisible()
    await chooseShop(page, '桂花巷小馆')
    const settle = page.getByRole('button', { name: 'Mark as settled' })
    await expect(settle).toBeDisabled()
    await page.getByLabel('From', { exact: true }).fill(from)
    await page.getByLabel('To', { exact: true }).fill(to)
    await settle.click()
    await expect(page.getByRole('dialog')).toContainText(`Has ${amount} for ${from} – ${to} been paid to “桂花巷小馆”?`)
    await confirm(page, 'Mark as settled')
    await expect(page.getByRole('heading', { name: `${from} – ${to} Settled` })).toBeVisible()
    await expect(page.getByRole('row', { name: from })).toContainText(amount)

    await page.getByLabel('To', { exact: true }).fill(dayFromNow(-1))
    await expect(page.getByText('Has settled days')).toBeVisible()
    await expect(settle).toBeDisabled()
    await openSection(page, 'Audit trail')
    await expect(page.getByRole('row', { name: 'Settled a statement' })).toContainText(`${from} – ${to}`)
  })

  test('rejects an application with a reason', async ({ page, backend }) => {
    const applicant = await backend.newUser()
    await backend.call('POST', '/merchant/applications', { as: applicant, body: { shopId: 4, contact: 'Lin', note: '<b>It is mine</b>' } })
    await page.goto('/app/console/applications')
    const row = page.getByRole('row', { name: applicant.nickName })
    await expect(row).toContainText('<b>It is mine</b>')
    await row.getByRole('button', { name: 'Reject' }).click()
    await page.getByLabel('Reason').fill('No licence')
    await confirm(page, 'Reject')
    await expect(row).toContainText('Rejected')
    expect(await backend.call('GET', '/merchant/applications', { as: applicant })).toMatchObject([{ status: 'rejected', reason: 'No licence' }])
  })

  test('records a refund that was made by hand', async ({ page, backend, store }) => {
    const buyer = await backend.newUser()
    const { id } = await store.sell(buyer, await store.publish('Tea'))
    await backend.call('POST', `/voucher-order/${id}/refund`, { as: buyer })
    // The sandbox refunds at once, so the first list is made to show the refund as stuck.
    await page.route(
      '**/admin/orders?*',
      async (route) => route.fulfill({ body: (await (await route.fetch()).text()).replace('"refunded"', '"refunding"') }),
      { times: 1 },
    )
    await page.goto(`/app/console/orders?id=${id}`)
    await page.getByRole('button', { name: 'Record refund' }).click()
    const reply = page.waitForResponse(`**/admin/orders/${id}/refunded`)
    await confirm(page, 'Record refund')
    expect(await (await reply).json()).toMatchObject({ success: true })
    await expect(page.getByRole('row', { name: id })).toContainText('Refunded')
  })

  test('deletes a review', async ({ page, backend, store }) => {
    await backend.call('POST', '/review', { as: await backend.newUser(), body: { shopId: store.id, stars: 1, text: 'Spam' } })
    await page.goto(`/app/console/reviews?shop=${store.id}`)
    await page.getByRole('button', { name: 'Delete review' }).click()
    await confirm(page, 'Delete review')
    await expect(page.getByText('Nobody has written a review of this shop yet')).toBeVisible()
  })
})
