import { useContext, type ReactNode } from 'react';
import { Announcer } from '#react';
import { SettingsContext } from '../settings.js';
import { toolLabels } from '../tools/labels.js';

export function ChatAnnouncer(): ReactNode {
  const { labels } = useContext(SettingsContext);
  return <Announcer className="tc-unseen" labels={{ toolTitle: toolLabels.toolTitle, ...labels }} />;
}
