/// <reference types="vite/client" />
// The page that the browser tests drive.
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import temml from 'temml';
import '../../styles/index.css';
import { Markdown, type MarkdownProps } from '../markdown.js';

declare global {
  interface Window {
    show: (text: string, props?: MarkdownProps) => void;
  }
}

const root = createRoot(document.querySelector('main') as HTMLElement);

window.show = (text, props) => {
  flushSync(() => {
    root.render(
      <Markdown math={temml} {...props}>
        {text}
      </Markdown>,
    );
  });
};
