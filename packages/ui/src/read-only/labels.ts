export const readOnlyLabels = {
  /** Whose a user's message is, where someone else reads it. */
  author: 'User',
  noMessages: 'No messages',
};
