import { expect, test } from './fixtures'
import { chooseShop, confirm, dayFromNow, desktop, figure, openSection } from './fixtures/console'

test.use({ viewport: desktop })

const chartName = 'A chart of the views and visitors each day'

test("an admin reads the demo's audience of the site, a shop and an author", async ({ page, backend, logInAs }) => {
  const as = await backend.admin()
  await logInAs(as)
  await page.goto('/app/console')
  await openSection(page, 'Site traffic')
  await expect(page.getByRole('img', { name: chartName })).toBeVisible()

  const [from, to] = [dayFromNow(-10), dayFromNow(-4)]
  const { views, visitors } = await backend.call<{ views: number; visitors: number }>('GET', `/admin/audience?from=${from}&to=${to}`, { as })
  await page.getByLabel('From', { exact: true }).fill(from)
  await expect(page).toHaveURL(new RegExp(`from=${from}`))
  await page.getByLabel('To', { exact: true }).fill(to)
  await expect(figure(page, 'Views (PV)')).toHaveText(views.toLocaleString('en'))
  await expect(figure(page, 'Unique visitors')).toHaveText(visitors.toLocaleString('en'))
  await page.getByText('Show the figures of each day').click()
  await expect(page.getByRole('row')).toHaveCount(1 + 7)
  await page.getByLabel('To', { exact: true }).fill(dayFromNow(-20))
  await expect(page.getByText('A period cannot end before it starts')).toBeVisible()

  await openSection(page, 'Audience')
  await chooseShop(page, '桂花巷小馆')
  await expect(page.getByRole('img', { name: chartName })).toBeVisible()

  const author = await backend.call<{ userId: number; name: string }>('GET', '/blog/1')
  await page.goto(`/app/console/users?q=${author.name}`)
  await page.getByRole('row', { name: author.name }).getByRole('link', { name: 'Reach' }).click()
  await expect(page.getByRole('heading', { name: `Reach of ${author.name}`, level: 1 })).toBeVisible()
  await expect(page.getByRole('img', { name: chartName })).toBeVisible()
})

test.describe('an owner', () => {
  test.beforeEach(({ store, logInAs }) => logInAs(store.owner))

  test("sees their shop's audience, and not the site's", async ({ page, backend, store }) => {
    await page.goto('/app/console/audience')
    await expect(page.getByText('Nobody came in this period')).toBeVisible()
    const [one, other] = [await backend.newUser(), await backend.newUser()]
    for (const as of [one, one, other]) await backend.call('GET', `/shop/${store.id}`, { as })
    await expect(async () => {
      await page.reload()
      await expect(figure(page, 'Views (PV)')).toHaveText('3', { timeout: 1500 })
    }).toPass()
    await expect(figure(page, 'Unique visitors')).toHaveText('2')

    await page.goto('/app/console/traffic')
    await expect(page.getByText('For admins only')).toBeVisible()
  })

  test('posts an announcement and takes it back', async ({ page }) => {
    const text = '<b>Closed</b> on Monday'
    await page.goto('/app/console/announcements')
    await page.getByRole('button', { name: 'New announcement' }).click()
    await page.getByRole('dialog').getByRole('button', { name: 'Post' }).click()
    await expect(page.getByText('This is required')).toBeVisible()
    await page.getByRole('textbox', { name: 'Text' }).fill(text)
    await confirm(page, 'Post')

    await page.getByRole('row', { name: text }).getByRole('button', { name: 'Delete' }).click()
    await confirm(page, 'Delete')
    await expect(page.getByText('No news yet')).toBeVisible()
    await openSection(page, 'Audit trail')
    await expect(page.getByRole('row', { name: 'Posted an announcement' })).toBeVisible()
    await expect(page.getByRole('row', { name: 'Deleted an announcement' })).toBeVisible()
  })

  test('starts a lottery and cancels it', async ({ page, store }) => {
    await page.goto('/app/console/lotteries')
    await page.getByRole('button', { name: 'New lottery' }).click()
    await expect(page.getByText('This shop has no plain voucher')).toBeVisible()
    await confirm(page, 'Cancel')

    await store.publish('Oolong')
    await page.getByRole('button', { name: 'New lottery' }).click()
    await page.getByRole('combobox', { name: 'Prize' }).fill('Ool')
    await page.getByRole('option', { name: 'Oolong' }).click()
    await page.getByRole('textbox', { name: 'Number of prizes' }).fill('7')
    await page.getByLabel('Draw time').fill(`${dayFromNow(-1)}T18:00`)
    await page.getByRole('button', { name: 'Start' }).click()
    await expect(page.getByText('The draw must be in the future')).toBeVisible()
    await page.getByLabel('Draw time').fill(`${dayFromNow(2)}T18:00`)
    await confirm(page, 'Start')
    await expect(page.getByRole('row', { name: 'Oolong' }).getByRole('cell')).toContainText(['Oolong', '7', '0', `${dayFromNow(2)} 18:00`, 'Open'])

    await page.getByRole('button', { name: 'Cancel lottery' }).click()
    await confirm(page, 'Cancel lottery')
    await expect(page.getByText('No lotteries yet')).toBeVisible()
    await openSection(page, 'Audit trail')
    await expect(page.getByRole('row', { name: 'Started a lottery' })).toBeVisible()
    await expect(page.getByRole('row', { name: 'Cancelled a lottery' })).toBeVisible()
  })

  test('sees a draw happen, and who won', async ({ page, backend, store }) => {
    const entrant = await backend.newUser()
    const lottery = await store.raffle(await store.publish('Oolong'), { drawInMs: 5000 })
    await backend.call('PUT', `/lottery/${lottery}/entry`, { as: entrant })
    await page.goto('/app/console/lotteries')
    await expect(page.getByRole('row', { name: 'Oolong' }).getByRole('cell').nth(2)).toHaveText('1')
    await expect(page.getByRole('button', { name: 'Cancel lottery' })).toHaveCount(0)
    await page.getByRole('button', { name: 'Winners' }).click()
    await expect(page.getByRole('dialog').getByRole('row', { name: entrant.nickName })).toBeVisible()
  })

  test('pages through more lotteries than a table holds', async ({ page, store }) => {
    await store.raffle(await store.publish('Oldest'))
    const prize = await store.publish('Newer')
    for (let count = 0; count < 10; count += 1) await store.raffle(prize)
    await page.goto('/app/console/lotteries')
    await page.getByRole('button', { name: 'Go to next page' }).click()
    await expect(page.getByRole('row')).toContainText(['Prize', 'Oldest'])
  })
})
