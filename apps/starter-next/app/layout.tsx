import type { ReactNode } from 'react';
import '../chat/style.css';

export const metadata = { title: 'Shop assistant' };

export default function Layout({ children }: { children: ReactNode }) {
  return (
    <html lang="en">
      <body>{children}</body>
    </html>
  );
}
