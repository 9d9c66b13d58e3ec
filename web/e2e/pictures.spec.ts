import { readFile, truncate, writeFile } from 'node:fs/promises'
import type { Locator, Page } from '@playwright/test'
import { expect, test } from './fixtures'
import type { User } from './fixtures/backend'
import { desktop } from './fixtures/console'

/** A menu of 1080 by 12000 pixels. */
async function drawMenu(page: Page): Promise<Buffer> {
  const address = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 1080, height: 12_000 })
    const pen = canvas.getContext('2d') as CanvasRenderingContext2D
    Object.assign(pen, { fillStyle: 'white', font: '40px sans-serif' }).fillRect(0, 0, canvas.width, canvas.height)
    pen.fillStyle = 'black'
    for (let line = 1; line < 150; line++) pen.fillText(`Dish ${line}: noodles with spring onion`, 40, line * 80)
    return canvas.toDataURL()
  })
  return Buffer.from(address.slice(address.indexOf(',') + 1), 'base64')
}

async function uploadMenu(page: Page, serverUrl: string, as: User): Promise<string> {
  const file = { name: 'menu.png', mimeType: 'image/png', buffer: await drawMenu(page) }
  const reply = await page.request.post(`${serverUrl}/upload/blog`, { headers: { authorization: as.token }, multipart: { file } })
  return `/imgs${((await reply.json()) as { data: string }).data}`
}

/** How many pixels of the picture lie above the window and below it. */
function unseenOf(picture: Locator): Promise<{ above: number; below: number }> {
  return picture.evaluate((image) => {
    const { top, bottom } = image.getBoundingClientRect()
    return { above: Math.max(0, Math.floor(-top)), below: Math.max(0, Math.floor(bottom - innerHeight)) }
  })
}

test('a HEIC photo is offered and uploaded, though the browser cannot show it', async ({ page, backend, logInAs }) => {
  await logInAs(await backend.newUser())
  let release = (): void => {}
  const released = new Promise<void>((resolve) => (release = resolve))
  await page.route('**/api/upload/blog?*', (route) => released.then(() => route.continue()))
  await page.goto('/app/blogs/new')
  await expect(page.getByLabel('Add picture')).toHaveAttribute('accept', /image\/heic.*\.heic/)
  await page.getByLabel('Add picture').setInputFiles({ name: 'lunch.heic', mimeType: 'image/heic', buffer: await readFile('e2e/fixtures/plain.heic') })
  const pending = page.getByRole('listitem').filter({ has: page.getByRole('progressbar') })
  await expect(pending.locator('svg')).toBeVisible()
  release()
  await expect(page.getByRole('img', { name: 'Picture 1' })).toHaveJSProperty('naturalWidth', 128)
})

test('a large file is uploaded, and one too large gets the reason', async ({ page, backend, logInAs, expectedFailures }, testInfo) => {
  expectedFailures.push(/413.*\/api\/upload\/blog/)
  await logInAs(await backend.newUser())
  await page.goto('/app/blogs/new')
  const picture = await page.screenshot({ type: 'jpeg' })
  for (const mebibytes of [40, 70]) {
    const path = testInfo.outputPath(`${mebibytes}.jpg`)
    await writeFile(path, picture)
    await truncate(path, mebibytes << 20)
    await page.getByLabel('Add picture').setInputFiles(path)
  }
  await expect(page.getByRole('img', { name: 'Picture 1' })).toBeVisible({ timeout: 30_000 })
  await expect(page.getByRole('alert')).toContainText(/70\.jpg: .*at most \d+ MB/, { timeout: 30_000 })
})

/** A grainy JPEG of 4000 by 3000 pixels, from a phone that was held upright. */
async function takePhoto(page: Page): Promise<Buffer> {
  const address = await page.evaluate(() => {
    const grain = new ImageData(128, 128)
    crypto.getRandomValues(grain.data)
    const tile = new OffscreenCanvas(128, 128)
    tile.getContext('2d')?.putImageData(grain, 0, 0)
    const canvas = Object.assign(document.createElement('canvas'), { width: 4000, height: 3000 })
    const pen = canvas.getContext('2d') as CanvasRenderingContext2D
    Object.assign(pen, { fillStyle: pen.createPattern(tile, 'repeat') }).fillRect(0, 0, canvas.width, canvas.height)
    return canvas.toDataURL('image/jpeg', 0.9)
  })
  const jpeg = Buffer.from(address.slice(address.indexOf(',') + 1), 'base64')
  const exifTurnRight = Buffer.from('ffe100224578696600004d4d002a00000008000101120003000000010006000000000000', 'hex')
  return Buffer.concat([jpeg.subarray(0, 2), exifTurnRight, jpeg.subarray(2)])
}

test('a large photo is reduced before it is sent, and stays upright', async ({ page, backend, logInAs }) => {
  await logInAs(await backend.newUser())
  await page.goto('/app/blogs/new')
  const buffer = await takePhoto(page)
  const upload = page.waitForRequest('**/api/upload/blog?*')
  await page.getByLabel('Add picture').setInputFiles({ name: 'street.jpg', mimeType: 'image/jpeg', buffer })
  const thumbnail = page.getByRole('img', { name: 'Picture 1' })
  await expect(thumbnail).toHaveJSProperty('naturalHeight', 480, { timeout: 30_000 })
  await expect(thumbnail).toHaveJSProperty('naturalWidth', 360)
  expect(Number(await (await upload).headerValue('content-length'))).toBeLessThan(buffer.length / 2)
})

test.describe('a long picture', () => {
  let picture: Locator

  test.beforeEach(async ({ page, server, backend }) => {
    const as = await backend.newUser()
    const images = await uploadMenu(page, server.url, as)
    await page.goto(`/app/blogs/${await backend.call('POST', '/blog', { as, body: { shopId: 1, title: 'The menu', content: 'All of it.', images } })}`)
    await page.getByRole('button', { name: 'Enlarge picture 1' }).click()
    picture = page.getByRole('dialog').locator('img')
    await expect(picture).toHaveJSProperty('naturalWidth', 1080)
    await expect.poll(() => unseenOf(picture)).toMatchObject({ above: 0 })
  })

  test.describe('on a phone', () => {
    test.use({ hasTouch: true, isMobile: true })

    test('fills the width, and is dragged to its end', async ({ page, context }) => {
      await expect(picture).toHaveJSProperty('width', 390)
      const screen = await context.newCDPSession(page)
      await expect(async () => {
        await screen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x: 200, y: 800 }] })
        for (const y of [600, 100]) await screen.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [{ x: 200, y }] })
        await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] })
        expect(await unseenOf(picture)).toMatchObject({ below: 0 })
      }).toPass({ intervals: [100], timeout: 20_000 })
    })
  })

  test.describe('on a desktop', () => {
    test.use({ viewport: desktop })

    test('has its own size, and scrolls to its end', async ({ page }) => {
      await expect(picture).toHaveJSProperty('width', 1080)
      await page.mouse.move(640, 400)
      await page.mouse.wheel(0, 12_000)
      await expect.poll(() => unseenOf(picture)).toMatchObject({ below: 0 })
    })
  })
})

test('a moderator sees the pictures of hidden content, which nobody else gets', async ({ page, server, backend, logInAs }) => {
  const [author, admin] = [await backend.newUser(), await backend.admin()]
  const images = await uploadMenu(page, server.url, author)
  const id = await backend.call<number>('POST', '/blog', { as: author, body: { shopId: 1, title: 'Secret menu', content: 'Ask me.', images } })
  await backend.call('PUT', `/admin/reports/blog/${id}`, { as: admin, body: { hidden: true } })
  // The picture is taken away in the background, which cuts off a reply that is under way.
  await expect(async () => expect((await page.request.get(images)).status()).toBe(404)).toPass()

  await logInAs(admin)
  await page.setViewportSize(desktop)
  await page.goto('/app/console/moderation?status=hidden')
  const thumbnail = page.getByRole('row', { name: 'Secret menu' }).getByRole('img', { name: 'Picture 1' })
  await expect(thumbnail).toHaveJSProperty('naturalHeight', 480)
  await thumbnail.click()
  await expect(page.getByRole('dialog').getByRole('img', { name: 'Picture 1' })).toHaveJSProperty('naturalWidth', 1080)
})
