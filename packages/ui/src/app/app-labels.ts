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
  today: 'Today',
  lastWeek: 'Previous 7 days',
  earlier: 'Earlier',
  chatOptions: (title: string): string => `Options for ${title}`,
  chatTitle: 'Title',
  renameChat: 'Rename',
  archiveChat: 'Archive',
  unarchiveChat: 'Unarchive',
  deleteChat: 'Delete',
  confirmDelete: 'Delete this chat? This cannot be undone.',
};

/** The strings of `<ChatApp>`. */
export type AppLabels = typeof appLabels;
