import { ISOLATION_HEADERS } from '../../src/main/install/isolation.ts';

/** No `frame-ancestors`: any site may embed the game. */
export const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "worker-src 'self'",
  "style-src 'self'",
  "font-src 'self'",
  "img-src 'self' data: blob:",
  "media-src 'self' blob:",
  "connect-src 'self'",
  "manifest-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

export const SITE_HEADERS: Readonly<Record<string, string>> = {
  ...ISOLATION_HEADERS,
  'Content-Security-Policy': CONTENT_SECURITY_POLICY,
  'X-Content-Type-Options': 'nosniff',
};

/** The same headers in the `_headers` format of Netlify and Cloudflare Pages. */
export function headersFile(): string {
  const everywhere = Object.entries(SITE_HEADERS).map(([name, value]) => `  ${name}: ${value}`);
  return ['/*', ...everywhere, '/app/*', '  Cache-Control: public, max-age=31536000, immutable', ''].join('\n');
}
