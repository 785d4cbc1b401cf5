import { html } from 'lit';
import { unsafeSVG } from 'lit/directives/unsafe-svg.js';
import drawing from '../../assets/icon.svg?raw';

/** The app's icon: a joystick whose knob is an apple. */
export const logo = html`<svg class="logo" viewBox="0 0 64 64" aria-hidden="true">${unsafeSVG(drawing)}</svg>`;
