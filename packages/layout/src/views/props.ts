import type { layoutComponents } from '../kit/components.js';
import type { LayoutViewProps } from '../react/create-layout.js';

export type PropsOf<Name extends keyof typeof layoutComponents> = LayoutViewProps<(typeof layoutComponents)[Name]>;
