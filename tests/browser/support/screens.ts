import type { Page } from '@playwright/test';

export const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name });
export const dialog = (page: Page, name: string) => page.getByRole('dialog', { name });
export const showTab = (page: Page, name: string) => page.getByRole('tab', { name }).click();
