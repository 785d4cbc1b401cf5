/** The app has one origin, which serves only its own files. Everything else that a page might try is denied. */
import { readdirSync, readFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { app, protocol, type Session } from 'electron';

const SCHEME = 'app';
const ORIGIN = `${SCHEME}://arcade/`;
export const APP_URL = `${ORIGIN}index.html`;

const CONTENT_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  'font-src data:',
  'img-src data:',
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

const TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
};

/** Must run before the app is ready. */
export function lockDownApp(): void {
  protocol.registerSchemesAsPrivileged([{ scheme: SCHEME, privileges: { standard: true, secure: true } }]);
  // Otherwise Chromium may look for a proxy on the lab's network.
  app.commandLine.appendSwitch('no-proxy-server');
  app.on('session-created', lockDownSession);
  app.on('web-contents-created', (_event, contents) => {
    contents.setWindowOpenHandler(() => ({ action: 'deny' }));
    contents.on('will-attach-webview', (event) => event.preventDefault());
    contents.on('will-navigate', (event, url) => {
      const isReload = url === contents.getURL();
      if (!isReload) event.preventDefault();
    });
  });
}

function lockDownSession(session: Session): void {
  // Without both of these, Chromium downloads a dictionary.
  session.setSpellCheckerEnabled(false);
  session.setSpellCheckerLanguages([]);
  session.setPermissionRequestHandler((_contents, _permission, grant) => grant(false));
  session.setPermissionCheckHandler(() => false);
  session.on('will-download', (event) => event.preventDefault());
  session.webRequest.onBeforeRequest({ urls: ['*://*/*', 'ws://*/*', 'wss://*/*', 'file:///*'] }, (_request, decide) =>
    decide({ cancel: true }),
  );
}

/** A request is matched against the folder's listing and never joined to a path, so none can reach outside it. */
export function serveOwnFiles(session: Session, folder: string): void {
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- `handle` loads Node's fetch, which slows every launch.
  session.protocol.registerBufferProtocol(SCHEME, ({ url }, respond) => {
    const name = readdirSync(folder).find((file) => ORIGIN + file === url.split('#')[0]);
    if (name === undefined) return respond({ statusCode: 404, data: Buffer.alloc(0) });
    const headers = { 'content-type': TYPES[extname(name)] ?? 'text/plain', 'content-security-policy': CONTENT_POLICY };
    respond({ data: readFileSync(join(folder, name)), headers });
  });
}
