import { app, session } from 'electron';
import { APP_ROOT } from './app-scheme';

const LOCAL_ADDRESSES = [APP_ROOT, 'blob:', 'data:', 'devtools:'];

/** Must be called before the app is ready. */
export function lockDownPages(): void {
  // Covers what Chromium would fetch on its own account, outside any page.
  app.commandLine.appendSwitch('host-resolver-rules', 'MAP * ~NOTFOUND');
  app.on('web-contents-created', (_event, contents) => {
    contents.on('will-frame-navigate', (event) => event.preventDefault());
    contents.on('will-attach-webview', (event) => event.preventDefault());
    contents.setWindowOpenHandler(() => ({ action: 'deny' }));
    contents.setWebRTCIPHandlingPolicy('disable_non_proxied_udp');
  });
}

export function lockDownSession(): void {
  const { defaultSession } = session;
  defaultSession.setPermissionRequestHandler((_contents, _permission, answer) => answer(false));
  defaultSession.setPermissionCheckHandler(() => false);
  defaultSession.on('will-download', (event) => event.preventDefault());
  defaultSession.webRequest.onBeforeRequest(({ url }, answer) =>
    answer({ cancel: !LOCAL_ADDRESSES.some((start) => url.startsWith(start)) }),
  );
  // The spell checker downloads a dictionary for each of its languages, even while it is off.
  defaultSession.setSpellCheckerEnabled(false);
  defaultSession.setSpellCheckerLanguages([]);
}
