import { app, type MenuItemConstructorOptions as Item } from 'electron';
import { playable } from '../games/registry';
import type { Host } from '../host/host';
import type { WindowState } from './window-state';

const isMac = process.platform === 'darwin';
const separator: Item = { type: 'separator' };

function item(label: string, action: () => Promise<unknown>, accelerator?: string): Item {
  return { label, accelerator, click: () => void action() };
}

/** The page handles these keys itself, since inside a text field they belong to the text. */
function showingKey(entry: Item, accelerator: string): Item {
  return isMac ? entry : { ...entry, accelerator, registerAccelerator: false };
}

export function menuTemplate(host: Host, windowState: WindowState): Item[] {
  const { request } = host;
  const isWriting = () => host.snapshot.screen === 'write';
  const open = () => (isWriting() ? request('openProgram', 'program') : request('openFile'));
  const save = () => (isWriting() ? request('saveProgram', { asksWhere: false }) : request('saveFile'));
  const about = item(`About ${app.name}`, () => request('showDialog', 'about'));
  const settings = item('Settings…', () => request('showDialog', 'settings'), 'CmdOrCtrl+,');
  const macAppMenu: Item = {
    label: app.name,
    submenu: [
      about,
      separator,
      settings,
      separator,
      { role: 'hide' },
      { role: 'hideOthers' },
      separator,
      { role: 'quit' },
    ],
  };

  return [
    ...(isMac ? [macAppMenu] : []),
    {
      label: '&File',
      submenu: [
        item('Open…', open, 'CmdOrCtrl+O'),
        item('Save…', save, 'CmdOrCtrl+S'),
        separator,
        item('Export Transcript…', () => request('exportTranscript')),
        item('Export History…', () => request('exportHistory')),
        separator,
        ...(isMac ? [] : [settings, separator]),
        { role: 'close' },
        ...(isMac ? [] : [{ role: 'quit' } as const]),
      ],
    },
    { role: 'editMenu' },
    {
      label: '&Game',
      submenu: [
        item('New Game', () => request('playAgain'), 'CmdOrCtrl+N'),
        item('Start from a Code…', () => request('showDialog', 'code')),
        item('Set Up a Game…', () => request('showDialog', 'setup'), 'CmdOrCtrl+Shift+N'),
        separator,
        showingKey(
          item('Undo Answer', () => request('control', 'undo')),
          'Ctrl+Z',
        ),
        showingKey(
          item('Redo Answer', () => request('control', 'redo')),
          'Ctrl+Y',
        ),
        separator,
        item('Copy Game Code', () => request('copyCode')),
        item('Copy Transcript', () => request('copyTranscript')),
      ],
    },
    {
      label: '&View',
      submenu: [
        item('Home', () => request('go', 'home'), 'CmdOrCtrl+Shift+H'),
        ...playable.map(({ id, title }, index) =>
          item(title, () => request('visitGame', id), `CmdOrCtrl+${index + 1}`),
        ),
        item('Write', () => request('write')),
        item('Check', () => request('go', 'check')),
        item('Contest', () => request('go', 'contest')),
        item('Rule Sheet', () => request('showRuleSheet')),
        item('History', () => request('go', 'history')),
        item('Odds', () => request('go', 'odds')),
        separator,
        item('Projector Window', () => request('project', 'stage'), 'CmdOrCtrl+Shift+P'),
        { role: 'togglefullscreen' },
        separator,
        { role: 'resetZoom' },
        { role: 'zoomIn' },
        { role: 'zoomOut' },
        separator,
        { role: 'reload' },
        {
          label: 'Use the Graphics Card (from the next start)',
          type: 'checkbox',
          checked: windowState.useGraphicsCard,
          click: ({ checked }) => (windowState.useGraphicsCard = checked),
        },
      ],
    },
    ...(isMac ? [{ role: 'windowMenu' } as const] : []),
    {
      role: 'help',
      submenu: [item('How to Play', () => request('showDialog', 'help'), 'F1'), ...(isMac ? [] : [about])],
    },
  ];
}
