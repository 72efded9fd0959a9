// All that the first paint of a thread of text does without. It is fetched right after that, so that it works offline.
export { Branches } from '../message/branches.js';
export { EditForm } from '../message/edit-form.js';
export { Ending } from '../message/ending.js';
export { FeedbackControls } from '../message/feedback.js';
export { FilePart, Unread } from '../message/file-part.js';
export { Reasoning } from '../message/reasoning.js';
export { Silence } from '../message/silence.js';
export { Sources } from '../message/sources.js';
export { Time } from '../message/time.js';
export { AgentCall } from '../tools/agent-call.js';
export { Allowances } from '../tools/allowances.js';
export { ToolParts } from '../tools/tool-parts.js';
export { ChatAnnouncer } from './chat-announcer.js';
export { Queue } from './queue.js';
export { QuoteButton } from './quote-button.js';
export { Replacing } from './replacing.js';
export { Suggestions } from './suggestions.js';
