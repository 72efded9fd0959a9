export const appLabels = {
  chats: 'Chats',
  showChats: 'Show chats',
  hideChats: 'Hide chats',
  searchChats: 'Search chats',
  noChats: 'No chats yet',
  noMatches: 'No chats found',
  moreChats: 'Show more',
  archivedChats: 'Archived',
  untitled: 'Untitled',
  pinnedChats: 'Pinned',
  today: 'Today',
  lastWeek: 'Previous 7 days',
  earlier: 'Earlier',
  chatOptions: (title: string): string => `Options for ${title}`,
  chatStatus: { running: 'Replying', waiting: 'Waiting for you' },
  chatTitle: 'Title',
  renameChat: 'Rename',
  pinChat: 'Pin',
  unpinChat: 'Unpin',
  archiveChat: 'Archive',
  unarchiveChat: 'Unarchive',
  deleteChat: 'Delete',
  confirmDelete: 'Delete this chat? This cannot be undone.',
  /** `title` is absent for a chat that is no longer in the list. */
  chatNotDeleted: (title?: string): string => `${title ? `“${title}”` : 'A chat'} was not deleted.`,
  chatNotChanged: (title?: string): string => `${title ? `“${title}”` : 'A chat'} was not changed.`,
};

/** The strings of `<ChatApp>`. */
export type AppLabels = typeof appLabels;
