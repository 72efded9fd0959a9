'use client';
export { InspectButton, InspectorActions } from './inspect-button.js';
