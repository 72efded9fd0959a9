export const feedbackLabels = {
  thumbsUp: 'Good reply',
  thumbsDown: 'Bad reply',
  feedbackComment: (rating: 'up' | 'down'): string =>
    rating === 'up' ? 'What was good? (optional)' : 'What went wrong? (optional)',
  sendComment: 'Send comment',
  skipComment: 'No comment',
  commentSent: 'Thank you',
  suggestions: 'Suggested messages',
};
