import {
  cloneElement,
  forwardRef,
  isValidElement,
  type ComponentPropsWithoutRef,
  type ForwardRefExoticComponent,
  type MouseEvent,
  type RefAttributes,
} from 'react';
import { composeHandlers } from './dom.js';

/** The props of every button part. */
export interface ActionButtonProps extends ComponentPropsWithoutRef<'button'> {
  /** Gives the behaviour to the one child, such as your design system's button, instead of drawing a button. */
  asChild?: boolean;
}

export type ActionButton = ForwardRefExoticComponent<ActionButtonProps & RefAttributes<HTMLButtonElement>>;

export type Action = (event: MouseEvent<HTMLButtonElement>) => unknown;

/** Makes a button from a hook that gives its action, or nothing while the action is unavailable. */
export function createActionButton(name: string, useAction: () => Action | undefined): ActionButton {
  const Button = forwardRef<HTMLButtonElement, ActionButtonProps>(({ asChild, children, ...props }, ref) => {
    const action = useAction();
    const child = asChild && isValidElement<ActionButtonProps>(children) ? children : undefined;
    const buttonProps = {
      type: 'button' as const,
      ...props,
      ...(ref && { ref }),
      disabled: props.disabled || child?.props.disabled || !action,
      onClick: composeHandlers(
        child?.props.onClick,
        composeHandlers(props.onClick, (event) => void action?.(event)),
      ),
    };
    return child ? cloneElement(child, buttonProps) : <button {...buttonProps}>{children}</button>;
  });
  Button.displayName = name;
  return Button;
}
