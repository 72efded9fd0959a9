import { createRoot } from 'react-dom/client';
import { Assistant } from './chat/assistant';

createRoot(document.getElementById('root')!).render(<Assistant />);
