import './theme/fonts.css';
import './theme/tokens.css';
import './theme/base.css';
import './shell/app';

const isProjector = location.hash === '#projector';
if (isProjector) void import('./projector/projector');
document.body.append(document.createElement(isProjector ? 'arcade-projector' : 'arcade-app'));

const report = (error: unknown) => {
  const details = (error instanceof Error && error.stack) || String(error);
  // If even the report fails, reporting that would never end.
  window.arcade.request('reportError', details.slice(0, 4000)).catch(() => undefined);
};
addEventListener('error', ({ error }) => {
  // The browser raises a harmless event, with no error in it, when resizing takes two frames.
  if (error) report(error);
});
addEventListener('unhandledrejection', ({ reason }) => report(reason));
