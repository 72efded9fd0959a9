import { lazyModule } from '../lazy-module.js';

export const fileViews = lazyModule(() => import('./views.js'));
