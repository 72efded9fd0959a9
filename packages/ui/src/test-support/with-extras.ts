// For tests that look at a chat as soon as it is drawn: what it would fetch after its first paint is there already.
import { extrasModule } from '../chat/load-extras.js';

await extrasModule.load();
