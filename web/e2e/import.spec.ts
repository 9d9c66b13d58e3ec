import { readFile, truncate, writeFile } from 'node:fs/promises'
import type { Page } from '@playwright/test'
import writeWorkbook from 'write-excel-file/node'
import { expect, test } from './fixtures'
import { desktop, figure, openSection } from './fixtures/console'
import { loseReplies } from './fixtures/network'

test.use({ viewport: desktop })

const header = 'name,type,address,longitude,latitude'

async function choose(page: Page, name: string, content: string | Buffer): Promise<void> {
  const chooser = page.waitForEvent('filechooser')
  await page.getByRole('button', { name: 'Choose a file' }).click()
  await (await chooser).setFiles({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(content) })
}

function press(page: Page, name: string): Promise<void> {
  return page.getByRole('button', { name, exact: true }).click()
}

function pick(page: Page, group: string, choice: string): Promise<void> {
  return page.getByRole('radiogroup', { name: group }).getByText(choice).click()
}

test.beforeEach(async ({ page, backend, logInAs }) => {
  await logInAs(await backend.admin())
  await page.goto('/app/console/import')
})

test('a file is previewed, and then imported', async ({ page, backend }) => {
  const found = (): Promise<{ x: number }[]> => backend.call('GET', '/shop/of/name?name=Heron')
  const row = 'Heron Bakery,1,2 Pond Road,116.4,39.9,Wu\n'
  await choose(page, 'shops.csv', `${header},manager\n${row}${row}`)
  await expect(page.getByRole('button', { name: 'Import', exact: true })).toBeDisabled()
  await press(page, 'Preview')
  await expect(figure(page, 'Added')).toHaveText('1')
  await expect(figure(page, 'Repeated')).toHaveText('1')
  await expect(page.getByText('These columns are ignored: manager')).toBeVisible()
  expect(await found()).toEqual([])

  await pick(page, 'Coordinates', 'GPS')
  await expect(page.getByRole('button', { name: 'Import', exact: true })).toBeDisabled()
  await press(page, 'Preview')
  await expect(page.getByRole('row', { name: 'Heron Bakery' }).first()).toContainText('116.406')
  await press(page, 'Import')
  await expect(page.getByText('Imported: 1 added and 0 updated.')).toBeVisible()
  await expect.poll(found).toMatchObject([{ x: expect.closeTo(116.406, 2) }])

  await press(page, 'Preview')
  await expect(figure(page, 'Unchanged')).toHaveText('1')

  await openSection(page, 'Audit trail')
  await expect(page.getByRole('row', { name: 'Imported shops' }).first()).toContainText('1 added and 0 updated')
})

test("a map's own types are settled in the preview, and a cell that cannot be read only warns", async ({ page, backend }) => {
  async function chooseType(label: string, type: string): Promise<void> {
    await page.getByRole('combobox', { name: label }).press('Enter')
    await page.getByRole('option', { name: type }).click()
    await expect(page.getByRole('option')).toHaveCount(0)
    await press(page, 'Preview')
  }
  const rows = ['Egret Kites,Kite field,7 Pond Road,"112.4,35.9",dear', 'Egret Diner,餐饮服务;中餐厅;综合酒楼,8 Pond Road,"112.5,35.9",人均￥58']
  await choose(page, 'map.csv', ['POI名称,POI类型,地址,location,人均', ...rows].join('\n'))
  await press(page, 'Preview')
  await expect(page.getByRole('alert')).toContainText('Match the file’s types')
  await chooseType('Kite field (1 row)', 'Kids')
  await expect(page.getByRole('region', { name: 'Warnings' }).getByRole('cell')).toHaveText(['2', '人均', /dear/])
  await press(page, 'Import')
  await expect(page.getByText('Imported: 2 added')).toBeVisible()
  await expect.poll(() => backend.call('GET', '/shop/of/name?name=Egret Kites')).toMatchObject([{ typeId: 7 }])

  await choose(page, 'bars.csv', 'name,address,location\nEgret Tap,9 Pond Road,"112.6,35.9"')
  await press(page, 'Preview')
  await expect(page.getByRole('alert')).toContainText('no column of types')
  await chooseType('Default type', 'Bars')
  await expect(page.getByRole('row', { name: 'Egret Tap' })).toContainText('酒吧')
})

test('an import whose reply was lost reports what it did', async ({ page, expectedFailures }) => {
  expectedFailures.push(/shop-import/)
  await choose(page, 'shops.csv', `${header}\nQuiet Tea,1,5 Pond Road,116.4,39.9`)
  await press(page, 'Preview')
  await expect(figure(page, 'Added')).toHaveText('1')
  const restore = await loseReplies(page, '**/api/admin/shop-import?*')
  await press(page, 'Import')
  await expect(page.getByRole('alert')).toContainText('cannot tell yet')
  restore()
  await press(page, 'Check again')
  await expect(page.getByText('Imported: 1 added and 0 updated.')).toBeVisible()
})

test('a long import shows its progress', async ({ page }) => {
  await choose(page, 'shops.csv', `${header}\nSlow Tea,1,3 Pond Road,116.4,39.9`)
  await press(page, 'Preview')
  await expect(figure(page, 'Added')).toHaveText('1')

  let progress: object | undefined
  let release = (): void => {}
  const released = new Promise<void>((resolve) => (release = resolve))
  await page.route('**/api/admin/shop-import', (route) => route.fulfill({ json: { success: true, data: progress } }))
  await page.route('**/api/admin/shop-import?*', (route) => released.then(() => route.continue()))
  await press(page, 'Import')
  await expect(page.getByRole('status')).toHaveText('Sending the file…')
  progress = { done: 512, total: 0 }
  await expect(page.getByRole('status')).toHaveText('Checking: 512 rows so far…')
  progress = { done: 1024, total: 4096 }
  await expect(page.getByRole('status')).toHaveText('1024 of 4096 rows')
  release()
  await expect(page.getByText('Imported: 1 added')).toBeVisible()
})

test('the wrong encoding points to its control', async ({ page }) => {
  const noodlesInGbk = Buffer.from('c3e6b9dd', 'hex')
  await choose(page, 'shops.csv', Buffer.concat([Buffer.from(`${header}\n`), noodlesInGbk, Buffer.from(',1,4 Pond Road,116.4,39.9')]))
  await press(page, 'Preview')
  await expect(page.getByRole('alert')).toContainText('The file is not UTF-8 text')
  await expect(page.getByRole('radio', { name: 'UTF-8' })).toBeFocused()
  await pick(page, 'Encoding', 'GBK')
  await press(page, 'Preview')
  await expect(page.getByRole('row', { name: '面馆' })).toBeVisible()
})

test("a workbook's problems have the spreadsheet's row numbers", async ({ page }) => {
  const tenOClock = { value: 0.416666666666666, type: Number, format: 'h:mm' }
  const data = [[], [...header.split(','), 'hours'], ['Ink, "Paper"', 1, '5 Pond Road', 116.4, 39.9, tenOClock], [], [], ['Lost', 1, '6 Pond Road', 'east', 39.9]]
  await pick(page, 'Encoding', 'UTF-16')
  await choose(page, 'shops.xlsx', await writeWorkbook([{ sheet: 'Blank', data: [] }, { sheet: 'Shops', data }]).toBuffer())
  await press(page, 'Preview')

  await expect(page.getByRole('region', { name: 'Problems' }).getByRole('cell')).toHaveText(['6', 'longitude', /"east" is not a number/])
  await expect(page.getByRole('row', { name: 'Ink, "Paper"' })).toContainText('10:00')
  await expect(page.getByRole('radio', { name: 'GBK' })).toBeDisabled()
  await expect(page.getByRole('button', { name: 'Import', exact: true })).toBeDisabled()
})

test("a large workbook is read within the site's content security policy", async ({ page }) => {
  const rows = Array.from({ length: 6000 }, (_, index) => [`Stall ${index}`, 1, `${index} Market Road`, 116.4, 39.9])
  await choose(page, 'shops.xlsx', await writeWorkbook([header.split(','), ...rows]).toBuffer())
  await press(page, 'Preview')
  await expect(figure(page, 'Added')).toHaveText('6000')
})

test('files that cannot be sent are refused in the browser', async ({ page }) => {
  const workbook = await writeWorkbook([header.split(',')]).toBuffer()
  const files = [
    ['cut.xlsx', workbook.subarray(0, 300), 'This file is damaged'],
    ['old.xls', Buffer.from('d0cf11e0a1b11ae1', 'hex'), 'This is an old .xls workbook'],
    ['blank.xlsx', await writeWorkbook([]).toBuffer(), 'Every sheet of this workbook is empty'],
  ] as const
  for (const [name, content, message] of files) {
    await choose(page, name, content)
    await expect(page.getByRole('alert')).toContainText(message)
    await expect(page.getByRole('button', { name: 'Preview' })).toBeDisabled()
  }
})

test('a file over 50 MB is refused at once', async ({ page }, testInfo) => {
  const path = testInfo.outputPath('huge.csv')
  await writeFile(path, header)
  await truncate(path, 50_000_001)
  const chooser = page.waitForEvent('filechooser')
  await press(page, 'Choose a file')
  await (await chooser).setFiles(path)
  await expect(page.getByRole('alert')).toContainText('more than 50 MB')
  await expect(page.getByRole('button', { name: 'Preview' })).toBeDisabled()
})

test('the template can be imported, in either language', async ({ page }) => {
  for (const language of ['en', 'zh']) {
    if (language === 'zh') await press(page, '中文')
    const download = page.waitForEvent('download')
    await page.getByRole('button', { name: /Download a template|下载模板/ }).click()
    const chooser = page.waitForEvent('filechooser')
    await page.getByRole('button', { name: /Choose a file|选择文件/ }).click()
    await (await chooser).setFiles({ name: 'shops.csv', mimeType: 'text/csv', buffer: await readFile(await (await download).path()) })
    await page.getByRole('button', { name: /Preview|预览/ }).click()
    await expect(page.getByRole('row', { name: language === 'zh' ? '示例面馆' : 'Sample Noodles' })).toContainText('¥35')
    await expect(page.getByRole('alert')).toHaveText(/ready to import|可以导入/)
  }
})
