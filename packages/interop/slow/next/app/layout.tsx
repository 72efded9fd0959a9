import type { ReactNode } from 'react';
import 'toolchat/ui.css';

export const metadata = { title: 'Chat', icons: 'data:,' };

export default function Layout({ children }: { children: ReactNode }): ReactNode {
  return (
    <html lang="en">
      <body style={{ height: '90vh' }}>{children}</body>
    </html>
  );
}
