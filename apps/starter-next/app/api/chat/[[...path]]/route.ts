import { handler } from '../../../../chat/handler';

export { handler as GET, handler as POST, handler as PATCH, handler as DELETE };
