export { Assistant as default } from '../chat/assistant';
